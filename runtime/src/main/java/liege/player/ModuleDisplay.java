package liege.player;

import liege.model.Module;
import liege.table.PiecePainter;

/** A module, with how its pieces look and what its things are called. */
interface ModuleDisplay {
    Module module();

    PiecePainter pieces();

    Names names();
}
