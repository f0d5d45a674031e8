package liege.player;

import java.util.Map;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import liege.host.Client;
import liege.model.Module;
import liege.player.match.RemoteMatch;
import liege.player.match.SaveLocation;
import liege.player.online.OnlinePanel;
import liege.player.online.TurnAlert;
import liege.text.Words;
import liege.ui.MenuItems;
import liege.ui.UserSettings;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A game at a host, which keeps it; so there is nothing to save, and leaving loses nothing. */
record RemoteGameSource(
        RemoteMatch match,
        Client.Arrival arrival,
        Map<String, Object> options,
        @Nullable HostWindow atHome) implements GameSource {
    private static final Words WORDS = Words.of(RemoteGameSource.class);

    @Override
    public Module module() {
        return arrival.module();
    }

    @Override
    public ModuleFiles files() {
        return arrival.files();
    }

    @Override
    public void furnish(GameWindow window, JMenu menu) {
        OnlinePanel company = new OnlinePanel(window.kit(), window, match);
        TurnAlert attention = new TurnAlert(window);
        window.setAside(company);
        menu.addSeparator();
        if (atHome != null) {
            MenuItems.item(menu, "invitations", WORDS.say("Invitations…"), atHome::comeForward);
        }
        MenuItems.item(menu, "rename", WORDS.say("Change my name…"), () -> rename(window));
        menu.add(attention.choice());
        Runnable refresh = () -> {
            company.refresh();
            attention.want(company.wanted());
        };
        match.watch(refresh);
        refresh.run();
    }

    private void rename(GameWindow window) {
        Object name = JOptionPane.showInputDialog(
                window, WORDS.say("Your name"), "Liege", JOptionPane.PLAIN_MESSAGE, null, null, match.name());
        if (name != null) {
            UserSettings.usual().put(Map.of(JoinWindow.NAME, name));
            match.rename(name.toString());
        }
    }

    @Override
    public void leave(Runnable then) {
        then.run();
    }

    @Override
    public SaveLocation next() {
        return SaveLocation.inLibrary();
    }

    @Override
    public void close() {
        match.close();
    }
}
