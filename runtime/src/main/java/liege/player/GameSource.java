package liege.player;

import java.util.Map;
import javax.swing.JMenu;
import liege.model.Module;
import liege.player.match.Match;
import liege.player.match.SaveLocation;
import liege.yaml.ModuleFiles;

/** Where a window's game is played and kept: on this machine, or at a host. It outlives a change of language. */
interface GameSource {
    /** The module with the scenario's changes. */
    Module module();

    ModuleFiles files();

    Map<String, Object> options();

    Match match();

    /** Adds its own commands and panels to a window, which it serves from then on. */
    void furnish(GameWindow window, JMenu gameMenu);

    /** Goes on to something that ends the window, once nothing would be lost or its people agree to lose it. */
    void leave(Runnable then);

    /** Where a new game that is begun from this one is kept. */
    SaveLocation next();

    void close();
}
