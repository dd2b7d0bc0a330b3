# The town's buildings and street furniture, each 100 units square and standing on its foot.
parts:
  # A shop with one storey for each card that it gives, and those cards on its sign.
  score-building:
    with: {storeys: 1, hue: orange}
    draw:
      - group:
          let: {top: "{{ 62 - storeys * 19 }}"}
          draw:
            - rect: {style: brown, box: [66, "{{ top - 7 + storeys }}", 10, 12]}
            - rect: {style: line, fill: "{{ paint[hue] }}", box: [12, "{{ top }}", 76, "{{ 100 - top }}"]}
            - rect: {style: shade, box: [80, "{{ top }}", 8, "{{ 100 - top }}"]}
            - path: {style: navy, box: [0, "{{ top }}", 100, 6], d: M7 4L13 -2H87L93 4Z}
            - group:
                repeat: storeys - 1
                box: [0, "{{ 29 - item * 18 }}", 100, 14]
                draw: [path: {style: cream, d: M20 1H33V13H20ZM43 1H56V13H43ZM66 1H79V13H66Z}, path: {style: line, d: M20 7H33M43 7H56M66 7H79}]
      - path: {style: sky, d: M19 78H56V94H19Z}
      - path: {style: shine, d: M26 91L34 83M34 91L39 86}
      - path: {style: night, d: M63 78H78V100H63Z}
      - path: {style: white, d: M12 72H88L92 81H8Z}
      - path: {style: green, repeat: 5, box: ["{{ 10 + item * 17.5 }}", 72, 10, 9], d: M1 0H9L10 9Q5 14 0 9Z}
      - group:
          repeat: storeys
          let: {off: "{{ item - (storeys - 1) / 2 }}"}
          box: ["{{ 39 + off * 20 }}", "{{ 42 + off * off * 3 }}", 22, 29]
          rotate: "{{ off * 14 }}"
          draw:
            - rect: {style: white, radius: 2.5, shadow: {x: 1.5, y: 1.5, blur: 0, color: "#1f1b3360"}}
            - rect: {fill: "{{ paint.gold }}", box: [2.2, 2.2, 17.6, 24.6], radius: 1}
            - use: {part: dollar, box: [5, 6.5, 12, 16], view: [12, 16]}
  home-building:
    - path: {style: brown, d: M66 18H77V42H66Z}
    - path: {style: line, d: M71 13C64 8 80 6 76 0}
    - path: {style: cream, d: M17 52L50 22L83 52V100H17Z}
    - path: {style: line, stroke_width: 0.5, d: M17 62H83M17 70H83M17 78H83M17 86H83M17 94H83}
    - path: {style: red, d: M4 54L50 10L96 54L89 61L50 25L11 61Z}
    - circle: {style: night, box: [41, 36, 18, 18]}
    - path: {fill: white, d: M44 45Q47 41 49 46ZM56 45Q53 41 51 46Z}
    - path: {style: gold, d: M23 65H44V85H23Z}
    - path: {style: line, d: M33.5 65V85M23 75H44}
    - path: {style: teal, d: M54 100V74Q64 60 75 74V100Z}
    - path: {style: white, repeat: [2, 10, 18, 82, 90], box: ["{{ item }}", 84, 7, 16], d: M0 16V4L3 0L6 4V16Z}
  dojo-building:
    - path: {style: cream, d: M30 26H70V50H30ZM18 58H82V95H18Z}
    - path: {style: line, stroke_width: 0.7, d: M18 72H82M18 83H82M29 60V95M71 60V95}
    - path: {style: red, d: M15 58H21V95H15ZM79 58H85V95H79ZM38 68H62V95H38Z}
    - circle: {style: red, box: [43, 31, 14, 14]}
    - path: {style: navy, d: M14 20Q34 22 42 6H58Q66 22 86 20L80 29H20ZM0 52Q20 56 28 46H72Q80 56 100 52L92 63H8Z}
    - path: {style: line, d: M50 68V95}
    - path: {style: steel, d: M10 95H90V100H10Z}
    - ellipse: {style: gold, repeat: [3, 88], box: ["{{ item }}", 65, 9, 13]}
  shop-building:
    - path: {style: purple, d: M6 100V26H18V16H58V26H70V100Z}
    - path: {style: gold, d: M15 32H30V46H15ZM44 32H59V46H44ZM12 68H44V92H12Z}
    - path: {style: line, d: M22.5 32V46M51.5 32V46M21 70V79M34 86V76L39 74V84}
    - ellipse: {style: brown, box: [16, 78, 10, 12]}
    - path: {style: night, d: M50 68H64V100H50Z}
    - path: {style: cream, d: M6 54H70L74 68H2Z}
    - path: {style: red, repeat: 4, box: ["{{ 5 + item * 18.5 }}", 54, 10, 14], d: M2 0H9L10 14Q5 19 0 14Z}
    - path: {style: bold, stroke_width: 2, d: M70 28H96M70 38L80 28M79 28V44M94 28V44M86.5 28V56}
    - circle: {style: gold, repeat: [[72, 40], [87, 40], [79.5, 53]], box: ["{{ item[0] }}", "{{ item[1] }}", 13, 13]}
  bank-building:
    - path: {style: navy, d: M12 42H88V90H12Z}
    - path: {style: gold, d: M42 90V62Q50 52 58 62V90Z}
    - path: {style: cream, repeat: [12, 28, 62, 78], box: ["{{ item }}", 46, 10, 42], d: M-1 0H11L9 4V38L11 42H-1L1 38V4Z}
    - path: {style: cream, d: M3 38L50 8L97 38ZM7 38H93V46H7ZM7 88H93V94H7ZM2 94H98V100H2Z}
    - circle: {style: gold, box: [39, 15, 22, 22]}
    - use: {part: dollar, box: [44, 18, 12, 16], view: [12, 16]}
  park-building:
    - path: {style: lime, d: M0 100Q10 78 50 82T100 100Z}
    - use: {part: tree, box: [-6, 6, 80, 80], style: picture}
    - use: {part: tree, box: [52, 32, 56, 56], style: picture}
    - path: {style: bold, d: M32 76V97M66 76V97}
    - path: {style: red, d: M27 74H71V79H27ZM27 81H71V86H27ZM25 88H73V92H25Z}
    - path: {style: line, d: M70 14Q74 10 77 15Q81 10 85 14M84 24Q87 21 89 25Q92 21 95 24}
  # A cell block behind barbed wire, with a convict at the bars.
  jail-building:
    - path: {style: line, d: M8 22V8M92 22V8M8 14H92}
    - ellipse: {style: line, stroke_width: 0.9, repeat: 9, box: ["{{ 9 + item * 8.7 }}", 8, 12, 13]}
    - path: {style: steel, d: M6 26H94V100H6Z}
    - path: {style: navy, d: M2 21H98V28H2Z}
    - path: {style: line, stroke_width: 0.7, d: M6 42H20M6 54H20M6 66H20M6 78H20M6 90H94M80 42H94M80 54H94M80 66H94M80 78H94M13 42V54M87 54V66M13 66V78M87 78V90M30 90V100M50 90V100M70 90V100}
    - path: {style: gold, d: M20 35H80V86H20Z}
    - path: {style: white, d: M30 86Q30 67 50 67T70 86Z}
    - path: {style: solid, d: M35 71H65L67 75H33ZM31 79H69L70 83H30Z}
    - circle: {style: pink, box: [38, 45, 24, 24]}
    - path: {style: white, d: M38 50V40H62V50Z}
    - path: {style: solid, d: M38 43H62V46.5H38ZM44 54H47V58H44ZM53 54H56V58H53Z}
    - path: {style: line, d: M45 64Q50 60 55 64}
    - path: {style: bold, d: M29 35V86M40 35V86M60 35V86M71 35V86M20 35H80V86H20Z}
    - rect: {style: pink, repeat: [24.5, 66.5], box: ["{{ item }}", 63, 9, 9], radius: 3}
  # A flat-roofed clinic, with a patient in bed under an ice bag.
  sanatorium-building:
    - path: {style: white, d: M4 34H96V100H4Z}
    - path: {style: teal, d: M0 28H100V36H0Z}
    - path: {style: line, d: M41 28V22M59 28V22}
    - rect: {style: teal, box: [35, 0, 30, 24], radius: 3}
    - path: {style: white, stroke_width: 0.8, d: M44 4H48.5V10H51.5V4H56V20H51.5V14H48.5V20H44Z}
    - path: {style: sky, repeat: 5, box: ["{{ 10 + item * 17 }}", 41, 12, 9], d: M0 0H12V9H0Z}
    - path: {style: sky, d: M10 55H90V96H10Z}
    - rect: {style: white, box: [18, 70, 22, 12], radius: 5}
    - circle: {style: pink, box: [23, 63, 17, 17]}
    - path: {style: blue, d: M21 67Q19 57 30 58Q38 58 36 64Z}
    - path: {style: line, d: M30 70H33M37 74L46 66}
    - circle: {style: red, box: [44, 63, 4.5, 4.5]}
    - path: {style: red, d: M38 78Q50 70 64 76Q73 66 82 76V88H38Z}
    - path: {style: white, d: M17 82H38V77H44V88H17Z}
    - path: {style: bold, d: M16 66V96M84 73V96M16 89H84}
  bus-building:
    - path: {style: bold, d: M84 50V26}
    - circle: {style: blue, box: [71, 6, 26, 26]}
    - icon: {name: bus, box: [75, 10, 18, 18], color: "{{ chalk }}"}
    - path: {style: red, d: M2 92V52Q2 42 12 42H80Q92 42 95 66L98 72V92Z}
    - path: {style: cream, d: M2 70V52Q2 42 12 42H80Q92 42 95 66L96 70Z}
    - path: {style: sky, d: M8 50H23V65H8ZM28 50H43V65H28ZM48 50H63V65H48ZM69 50H86Q89 56 90 65H69Z}
    - path: {style: solid, d: M30 65Q30 57 35.5 57T41 65ZM50 60H53V55H59V60H62V62H59V65H53V62H50Z}
    - path: {style: chalk, d: M4 76H88}
    - circle: {style: gold, box: [90, 74, 7, 7]}
    - use: {part: wheel, repeat: [13, 66], box: ["{{ item }}", 81, 19, 19]}
  jump-building:
    - path: {style: brown, d: M0 100V66H100V100Z}
    - path: {style: line, stroke_width: 0.7, d: M0 77H100M0 88H100M14 66V77M34 66V77M70 66V77M24 77V88M80 77V88M12 88V100M36 88V100M66 88V100M90 88V100}
    - path: {style: pink, d: M73 66C71 44 97 44 95 66Z}
    - path: {style: red, d: M73 55C73 40 95 40 95 55Z}
    - path: {style: solid, d: M72.5 56H95.5V63H72.5Z}
    - path: {fill: white, d: M76 58H82V61H76ZM85 58H91V61H85Z}
    - path: {style: steel, d: M41 70H47V100H41Z}
    - path: {style: gold, fill: "{{ inks.gold }}", d: M44 0L84 40L44 80L4 40Z}
    - path: {style: line, d: M44 6L78 40L44 74L10 40Z}
    - icon: {name: run-fast, box: [25, 21, 38, 38], color: "{{ ink }}"}

  wheel:
    - circle: {style: night}
    - circle: {style: white, box: [27%, 27%, 46%, 46%]}
  tree:
    - path: {style: brown, d: M46 60H54L56 100H44Z}
    - path: {style: green, d: M30 70C8 70 8 44 22 40C14 20 34 8 44 14C54 0 78 10 76 28C94 34 92 62 74 64C68 78 42 80 30 70Z}
    - path: {style: chalk, stroke: "{{ inks.lime }}", stroke_width: 2.2, d: M28 36Q28 24 40 24M52 18Q62 16 66 26M24 54Q28 62 36 60M52 46Q60 52 68 44}
  cottage:
    with: {hue: cream}
    draw:
      - path: {style: shade, d: M14 100L24 106H98V60H86Z}
      - path: {style: line, fill: "{{ paint[hue] }}", d: M10 58L34 26L58 58H90V100H10Z}
      - path: {style: shade, d: M58 58H90V100H58Z}
      - path: {style: navy, d: M32 22H74L96 62H58Z}
      - path: {style: brown, d: M64 12H73V32H64Z}
      - path: {style: bold, d: M6 62L33 23}
      - path: {style: gold, d: M28 46H40V58H28ZM17 70H30V85H17ZM66 70H82V85H66Z}
      - path: {style: red, d: M37 70H51V100H37Z}
  # Seen from above, 40 by 20 units.
  car:
    with: {hue: red}
    draw:
      - rect: {style: line, fill: "{{ paint[hue] }}", box: [1, 2, 38, 16], radius: [3, 7, 7, 3], stroke_width: 0.8}
      - path: {style: sky, stroke_width: 0.8, d: M8 5L27 4Q31 10 27 16L8 15Q6 10 8 5Z}
      - rect: {style: white, box: [11, 4.5, 13, 11], radius: 1.5, stroke_width: 0.8}
      - path: {fill: "{{ inks.gold }}", d: M36 4H38.5V7H36ZM36 13H38.5V16H36Z}
  vault-door:
    - circle: {style: navy}
    - around: {each: 12, size: [8, 12], turn: yes, draw: [rect: {style: gold, radius: 1}]}
    - circle: {style: steel, box: [9, 9, 82, 82]}
    - path: {style: shade, d: M79 21A41 41 0 0 1 21 79C56 88 88 56 79 21Z}
    - around: {box: [13, 13, 74, 74], each: 20, size: 2.4, draw: [circle: {style: solid}]}
    - circle: {style: teal, box: [19, 19, 62, 62]}
    - path: {style: shine, d: M24 44Q27 28 43 24}
    - circle: {style: bold, box: [32, 32, 36, 36]}
    - rect: {style: gold, repeat: 3, box: [47.5, 24, 5, 52], radius: 2.5, rotate: "{{ 20 + item * 60 }}"}
    - circle: {style: red, box: [42, 42, 16, 16]}
  scales:
    - path: {style: line, d: M18 32L6 62H30ZM82 22L70 52H94Z}
    - path: {style: gold, d: M47 16H53V82H47ZM30 92Q32 82 50 80Q68 82 70 92ZM4 62H32Q18 80 4 62ZM68 52H96Q82 70 68 52Z}
    - path: {style: gold, d: M16 29L83 18L84 24L17 35Z}
    - circle: {style: red, box: [43, 8, 14, 14]}
