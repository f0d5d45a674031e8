size: [240, 336]                        # 2.5 by 3.5 inches
elements:
  - {rect: [0, 0, 240, 336], radius: 14, fill: "#f8f2de", stroke: "#3b3328", stroke-width: 2}

  # Points and title, with the asterisk of a card that leaves the game
  - {rect: [8, 8, 224, 70], radius: 8, fill: owner}
  - {ellipse: [14, 18, 50, 50], fill: "#f8f2de", stroke: "#3b3328", stroke-width: 2}
  - {text: "{points}", in: [14, 18, 50, 50], size: 36, bold: true, fill: ink}
  - {text: "{name}", in: [70, 12, 156, 62], size: 21, bold: true, fill: ink, when: {once: false}}
  - {text: "{name}*", in: [70, 12, 156, 62], size: 21, bold: true, fill: ink, when: {once: true}}

  # Its group, and the War Status that its event adds
  - {text: Guerra inicial, in: &group [12, 84, 108, 20], size: 13, align: left, fill: "#6d6555", when: {group: initial}}
  - {text: Guerra a ultranza, in: *group, size: 13, align: left, fill: "#6d6555", when: {group: total}}
  - {text: Guerra final, in: *group, size: 13, align: left, fill: "#6d6555", when: {group: final}}
  - &status {text: "Estado +{status}", in: [128, 84, 100, 20], size: 14, bold: true, align: right, fill: "#9c2a24",
             when: {status: 1}}
  - {<<: *status, when: {status: 2}}
  - {<<: *status, when: {status: 3}}
  - {rect: [12, 107, 216, 1], fill: "#b9ad8f"}

  # The event
  - {text: "{description}", in: [14, 114, 212, 166], size: 18, fill: ink, when: {timing: action}}
  - {rect: [50, 114, 140, 22], radius: 11, fill: "#9c2a24", when: {timing: battle}}
  - {text: En batalla, in: [50, 114, 140, 22], size: 14, bold: true, fill: ink, when: {timing: battle}}
  - {text: "{description}", in: [14, 140, 212, 140], size: 18, fill: ink, when: {timing: battle}}

  # Replacement points
  - {rect: [8, 286, 224, 42], radius: 8, fill: "#e7dcb9"}
  - {text: Reemplazos, in: [14, 288, 212, 13], size: 11, fill: "#6d6555"}
  - {text: "{counted replacements}", in: [12, 300, 216, 28], size: 15, bold: true, fill: ink}
