package liege.player;

import java.util.Map;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import liege.host.Client;
import liege.model.Module;
import liege.text.Words;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/** A game at a host, which keeps it; so there is nothing to save, and leaving loses nothing. */
record RemoteVenue(
        RemoteMatch match,
        Client.Arrival arrival,
        Map<String, Object> options,
        @Nullable HostWindow atHome) implements Venue {
    private static final Words WORDS = Words.of(RemoteVenue.class);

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
        Company company = new Company(window.kit(), window, match);
        Attention attention = new Attention(window);
        window.setAside(company);
        menu.addSeparator();
        if (atHome != null) {
            Menus.item(menu, "invitations", WORDS.say("Invitations…"), atHome::comeForward);
        }
        Menus.item(menu, "rename", WORDS.say("Change my name…"), () -> rename(window));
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
            Settings.usual().put(Map.of(Joining.NAME, name));
            match.rename(name.toString());
        }
    }

    @Override
    public void leave(Runnable then) {
        then.run();
    }

    @Override
    public Keeping next() {
        return Keeping.inLibrary();
    }

    @Override
    public void close() {
        match.close();
    }
}
