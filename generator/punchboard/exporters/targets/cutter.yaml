marks: yes
mark_inset: 10
cut_color: "#ff0000"
score_color: "#0000ff"
line_width: 0.001in

steps:
  - Print each folder's `print.pdf` at 100%, on the stock named above.
  - Open the sheet's SVG or DXF in the machine's program. Check that it is as large as the paper,
    since some programs rescale what they import. The unit is the millimetre.
  - Lay the layer `marks` over the program's own registration marks, or over the printed ones, and
    then set it not to be cut.
  - Score the layer `score`, then cut the layer `cut`, with the front of the sheet upwards. Try a
    sheet of plain paper first.
