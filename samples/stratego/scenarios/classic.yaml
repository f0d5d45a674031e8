name: Classic
description: Forty pieces a side, filling four rows.
