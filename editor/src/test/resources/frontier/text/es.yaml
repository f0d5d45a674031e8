Mill: Molino
"{seat} raids with {piece.fire_power}": "{seat} asalta con {piece.fire_power}"
