package liege.seat;

import liege.model.Module;
import liege.table.PiecePainter;

/** A module, with how its pieces look and what its things are called. */
public interface ModuleDisplay {
    Module module();

    PiecePainter pieces();

    DisplayNames names();
}
