# The body of an SVG of 100 by 100, by what it tries. `vector` must print with no picture in it.
vector:
  wide gamut: |
    <rect width="50" height="50" fill="#F00" style="fill:#F00;fill:color(display-p3 0.2 0.6 0.4);fill-opacity:1"/>
    <rect x="50" width="50" height="50" fill="url(#g)"/>
    <linearGradient id="g"><stop style="stop-color:color(display-p3 1 0 0)"/><stop offset="1" style="stop-color:color(display-p3 0 0 1)"/></linearGradient>
    <path d="M0 50h25v25H0z" fill="oklch(0.7 0.15 60)"/><path d="M25 50h25v25H25z" fill="lab(50 40 -30)"/>
    <path d="M50 50h25v25H50z" fill="color(rec2020 .5 .4 .7)"/><path d="M75 50h25v25H75z" fill="color(prophoto-rgb .5 .4 .3)"/>
    <path d="M0 75h25v25H0z" fill="color(a98-rgb .3 .6 .7)"/><path d="M25 75h25v25H25z" fill="color(srgb-linear .3 .1 .7)"/>
    <path d="M50 75h25v25H50z" fill="rgb(250 120 0 / 80%)"/><path d="M75 75h25v25H75z" fill="rebeccapurple"/>
  light and dark: |
    <style>@media (prefers-color-scheme: dark) {rect {fill: black !important}} svg {--ink: teal}</style>
    <rect x="10" y="10" width="80" height="35" fill="#dae8fc" stroke-width="4" style="fill: light-dark(rgb(218, 232, 252), rgb(29, 41, 59)); stroke: light-dark(rgb(108, 142, 191), rgb(92, 121, 163))"/>
    <rect x="10" y="55" width="80" height="35" stroke-width="4" style="fill: light-dark(var(--none, gold), var(--ge-dark-color, #121212)); stroke: var(--ink, red)"/>
  cascade: |
    <style>/* a */ .a {fill: green !important} #b {fill: orange} rect {fill: navy} .c {fill: nonsense; opacity: inherit} @media all {.d {fill: unset}}</style>
    <rect class="a" width="30" height="30" style="fill:red"/><rect id="b" class="c" x="35" width="30" height="30"/>
    <g opacity=".6" fill="crimson" color="blue"><rect class="c" x="70" width="30" height="30"/><rect class="d" y="35" width="30" height="30"/>
    <g style="fill:currentColor"><circle cx="50" cy="50" r="15" color="teal"/></g></g>
    <g visibility="hidden"><circle cx="85" cy="50" r="15"/><circle cx="15" cy="85" r="15" visibility="visible"/></g>
    <g color="purple"><linearGradient id="g"><stop stop-color="currentColor"/><stop offset="1" stop-color="gold"/></linearGradient></g>
    <circle cx="70" cy="85" r="15" fill="url(#g)"/>
  units: |
    <g font-size="10"><rect x="1em" y="2mm" width="0.5in" height="2em" font-size="150%" fill="teal"/></g>
    <path d="M10 60h80" stroke="red" stroke-width="5%" stroke-dasharray="3mm, 5%"/><circle cx="2cm" cy="5pc" r="8pt"/>
  nested viewports: |
    <svg x="10" y="10" width="40" height="40" viewBox="0 0 10 10"><circle cx="50%" cy="50%" r="4" fill="brown"/></svg>
    <svg x="55" y="10" width="40" height="20"><rect width="50%" height="200%" fill="teal"/></svg>
    <symbol id="s" viewBox="0 0 2 2" fill="gold" preserveAspectRatio="xMinYMax slice"><rect width="100%" height="80%"/><circle cx="1" cy="1" r="30%" fill="navy"/></symbol>
    <use href="#s" x="10" y="60" width="40" height="25" fill="red"/>
    <defs><svg id="v" viewBox="0 0 1 1"><circle cx=".5" cy=".5" r=".5"/></svg></defs><use href="#v" x="60" y="55" width="30" height="30"/>
  transform origins: |
    <rect x="10" y="10" width="30" height="20" fill="teal" style="transform:rotate(30deg);transform-box:fill-box;transform-origin:center"/>
    <rect x="60" y="10" width="30" height="20" fill="red" transform="rotate(90)" transform-origin="50% 50%"/>
  inherited clip rule: |
    <g style="clip-rule:evenodd"><clipPath id="k"><path d="M10,60H90V95H10ZM30,70H70V85H30Z"/></clipPath>
    <clipPath id="s"><path d="M50 2L65 50L25 20H75L35 50Z"/></clipPath></g>
    <g clip-path="url(#k)"><rect width="100" height="100" fill="green"/></g><rect width="100" height="100" clip-path="url(#s)"/>
  clips of several shapes: |
    <clipPath id="a" clipPathUnits="objectBoundingBox"><circle cx=".3" cy=".5" r=".3"/><path d="M1 .3V.7H.4V.3z"/></clipPath>
    <rect x="5" y="5" width="90" height="40" fill="teal" clip-path="url(#a)"/>
    <clipPath id="c"><rect y="60" width="100" height="25"/></clipPath>
    <defs><circle id="o" cx="50" cy="75" r="22"/></defs><clipPath id="b" clip-path="url(#c)"><use href="#o"/></clipPath>
    <rect width="100" height="100" fill="crimson" clip-path="url(#b)"/>
  masks of solid shapes: |
    <mask id="a" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="5" y="5" width="40" height="40"><circle cx="25" cy="25" r="20" fill="#D9D9D9"/></mask>
    <g mask="url(#a)"><rect width="100" height="30" fill="navy"/></g>
    <mask id="b" fill="white"><path d="M50 50h40v40H60z"/></mask><path d="M50 50h40v40H60z" stroke="red" stroke-width="10" fill="gold" mask="url(#b)"/>
  miter limits: |
    <g fill="none" stroke="#000" stroke-width="8"><polyline points="10,95 20,40 30,95"/>
    <polyline stroke-miterlimit="10" points="40,95 50,40 60,95" stroke-opacity=".6"/><path stroke-miterlimit="1.2" d="M72 10h20v25h-20z"/>
    <path stroke-miterlimit="10" stroke-width="5" d="M70 50l8 30l8-30z"/></g>
  shifted dashes: |
    <g fill="none" stroke="navy" stroke-width="5"><circle cx="30" cy="30" r="20" stroke-dasharray="20 8" stroke-dashoffset="10"/>
    <path d="M60 10h30v40" stroke-dasharray="9 9 3" stroke-dashoffset="-4" stroke-linecap="round"/>
    <rect x="10" y="58" width="50" height="12" rx="5" stroke-width="3" stroke-dasharray="25 12"/>
    <path d="M10 80h80" pathLength="4" stroke-dasharray="1"/></g>
  gradient strokes: |
    <linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
    <g stroke="url(#g)" stroke-width="6"><rect x="10" y="10" width="80" height="30" rx="8" fill="gold"/>
    <path d="M10 90Q40 30 60 80L90 60" fill="none" stroke-linecap="round" stroke-dasharray="30 10"/></g>
  repeating gradients: |
    <linearGradient id="g" x1=".3" x2=".5" spreadMethod="reflect"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
    <radialGradient id="r" href="#g" r=".2" spreadMethod="repeat"/>
    <rect width="100" height="45" fill="url(#g)"/><rect y="50" width="100" height="50" fill="url(#r)"/>
  markers: |
    <marker id="m" viewBox="0 0 10 10" refX="5" refY="5" markerWidth="4" markerHeight="4" orient="auto-start-reverse"><path d="M0 0L10 5L0 10z" fill="context-stroke"/></marker>
    <marker id="d" style="overflow:visible" markerUnits="userSpaceOnUse" orient="45"><rect x="-4" y="-4" width="8" height="8" fill="gold"/></marker>
    <path d="M15 20L50 40L85 15" fill="none" stroke="crimson" stroke-width="3" style="marker:url(#m)"/>
    <polygon points="20,60 80,60 50,90" fill="teal" marker-mid="url(#d)"/>
  a pattern of one tile: |
    <pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1"><use href="#i" transform="scale(.1)"/></pattern>
    <defs><g id="i"><rect width="10" height="5" fill="red"/><rect y="5" width="5" height="5" fill="blue"/></g></defs>
    <rect x="10" y="20" width="80" height="60" rx="20" fill="url(#p)"/>
  an svg as a picture: |
    <image x="10" y="10" width="80" height="50" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Ccircle cx='1' cy='1' r='1' fill='teal'/%3E%3C/svg%3E"/>
  anchored text: |
    <g font-family="'No Such Font', Oswald, sans-serif" font-size="16"><text x="5" y="20">Gold  and
      <tspan fill="red" font-weight="bold">gems</tspan></text>
    <text x="50" y="45" text-anchor="middle" letter-spacing="3">Middle</text><text x="95" y="70" text-anchor="end" word-spacing="9">The end</text>
    <!-- Chromium rounds a font's ascent to a whole unit, so these units are small. -->
    <g transform="scale(.1)" font-size="160"><text x="50" y="850" dominant-baseline="central">H<tspan baseline-shift="-40" font-size="70%">2</tspan>O</text>
    <text x="500" y="800" style="font: bold 140px Cinzel; dominant-baseline: hanging; text-transform: uppercase">abc</text></g></g>
  placed letters: |
    <g font-family="Oswald" font-size="18"><text x="5 25 50" y="25" dy="0 5 -5" rotate="0 20 -20 0">ABCDE</text>
    <text transform="translate(5 50) rotate(8)"><tspan x="0" y="0">One</tspan><tspan x="0" dy="1.2em" xml:space="preserve">t   wo</tspan></text>
    <text x="55" y="60" textLength="40">abc</text><text x="5" y="95" textLength="90" lengthAdjust="spacingAndGlyphs">wide</text></g>
  painted text: |
    <linearGradient id="g" gradientUnits="userSpaceOnUse" x2="100"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>
    <g font-family="Alfa Slab One" font-size="28"><text x="5" y="30" fill="url(#g)">Fire</text>
    <text x="5" y="62" fill="gold" stroke="navy" stroke-width="4" paint-order="stroke" stroke-linejoin="round">Ice</text>
    <clipPath id="c"><text x="5" y="94">Mud</text></clipPath></g><rect y="70" width="100" height="17" fill="brown" clip-path="url(#c)"/>
  text on a path: |
    <path id="p" d="M15 70A35 35 0 0 1 85 70" fill="none"/>
    <text font-family="Oswald" font-size="18" text-anchor="middle"><textPath href="#p" startOffset="50%">Round we go</textPath></text>
  illustrator's switch: |
    <switch><foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/" width="1" height="1"/><g><circle cx="50" cy="50" r="40" fill="teal"/></g><rect width="99" height="99"/></switch>
pixels:
  figma's shadow: |
    <rect width="100" height="100" fill="ivory"/><g transform="rotate(10)"><g filter="url(#f)"><rect x="25" y="15" width="55" height="40" rx="6" style="fill:color(display-p3 .9 .7 .2)"/>
    <text x="30" y="44" font-family="Oswald" font-size="22">Gold</text></g></g>
    <filter id="f" x="15" y="10" width="80" height="65" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB"><feFlood flood-opacity="0" result="BackgroundImageFix"/>
    <feColorMatrix in="SourceAlpha" type="matrix" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="hardAlpha"/><feOffset dy="6"/><feGaussianBlur stdDeviation="3"/>
    <feComposite in2="hardAlpha" operator="out"/><feColorMatrix type="matrix" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0.7 0"/>
    <feBlend mode="normal" in2="BackgroundImageFix" result="e"/><feBlend mode="normal" in="SourceGraphic" in2="e"/></filter>
  inkscape's blur: |
    <filter id="f" style="color-interpolation-filters:sRGB" x="-.3" y="-.3" width="1.6" height="1.6"><feGaussianBlur stdDeviation="4"/></filter>
    <clipPath id="c"><rect width="60" height="100" transform="translate(5)"/></clipPath>
    <circle cx="50" cy="50" r="30" style="fill:red;filter:url(#f);opacity:.8" clip-path="url(#c)"/><path d="M0 48h100v4H0z"/>
  a filter function: |
    <g style="filter: drop-shadow(light-dark(rgba(0, 0, 0, 0.8), rgba(237, 237, 237, 0.25)) 6px 8px 2px)"><rect x="20" y="20" width="50" height="50" fill="gold"/></g>
  a soft mask: |
    <linearGradient id="g"><stop stop-color="white"/><stop offset="1"/></linearGradient>
    <mask id="m"><rect width="100" height="100" fill="url(#g)"/></mask><circle cx="50" cy="50" r="40" fill="navy" mask="url(#m)"/>
  a pattern: |
    <pattern id="a" width="20" height="20" patternUnits="userSpaceOnUse"><circle cx="10" cy="10" r="7" fill="teal"/></pattern>
    <pattern id="p" href="#a" patternTransform="rotate(20)"/><rect x="5" y="5" width="90" height="90" fill="url(#p)" stroke="red" stroke-width="3"/>
  a shifted focus: |
    <radialGradient id="g" fx=".2" fy=".3"><stop stop-color="white"/><stop offset="1" stop-color="navy"/></radialGradient><circle cx="50" cy="50" r="45" fill="url(#g)"/>
  a blend: |
    <circle cx="40" cy="50" r="30" fill="gold"/><circle cx="60" cy="50" r="30" fill="cyan" style="mix-blend-mode:multiply"/>
  a slip in a path: |
    <path d="M10 10H90V90L50" fill="teal"/>
