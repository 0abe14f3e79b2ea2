name: I tried it on a real Pi
description: The results of the ten-minute checklist in docs/first-try.md, good or bad
body:
  - type: input
    id: parts
    attributes:
      label: Your display, camera and edition of the game
      placeholder: Touch Display 2, Camera Module 3, the English box in matte sleeves
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: The checklist
      description: For each step, write "fine" or what happened. Please attach no picture of a real card.
      value: |
        1. Start:
        2. Touch:
        3. Buttons:
        4. Camera:
        5. Five new cards (names read right, values read right):
        6. The same five again (known, not known, mistaken):
        7. Undo:
        8. Restart:
        9. USB stick:
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The report
      description: Run `sudo road report`, and drag `road-report.txt` here.
    validations:
      required: true
