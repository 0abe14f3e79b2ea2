name: Something went wrong
description: A misread card, a wrong rule, a lost move, or hardware that doesn't work
body:
  - type: textarea
    id: what
    attributes:
      label: What happened?
      description: >-
        Say what you did, what the screen showed, and what you expected. For a rule, name the part of
        the rulebook. Please attach no picture of a real card, as the artwork is the publisher's.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The doctor's report
      description: >-
        In the app, open Settings, Check the hardware, Save report. Or run
        `road doctor --report report.txt`, with `sudo` on a Pi that boots into the game. Drag the file
        here. It has your settings and the error log, and no game or picture. If you can't make one,
        say why.
    validations:
      required: true
  - type: textarea
    id: record
    attributes:
      label: The game, if it is about a move
      description: Paste what `road export` prints.
      render: text
