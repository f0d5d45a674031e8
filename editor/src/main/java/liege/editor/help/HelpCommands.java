package liege.editor.help;

import static liege.editor.widget.EditorWords.say;

import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import liege.ui.BackgroundWork;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import org.jspecify.annotations.Nullable;

/** One window's Help menu. The manual that it opens closes with that window. */
public final class HelpCommands {
    private final Window owner;
    private @Nullable ManualWindow manual;

    public HelpCommands(Window owner) {
        this.owner = owner;
    }

    /** @param topic the address in the manual of what the window shows now, such as {@code editor.md#maps} */
    public List<MenuCommand> commands(Supplier<String> topic) {
        return List.of(
                new MenuCommand("help", say("Manual"), () -> open(topic.get())).key(KeyEvent.VK_F1, 0),
                tutorial(),
                new MenuCommand("help-keys", say("Keyboard shortcuts"), () -> open("editor.md#keys")));
    }

    public MenuCommand tutorial() {
        return new MenuCommand("help-tutorial", say("Tutorial"), () -> open("tutorial.md"));
    }

    private void open(String address) {
        if (manual != null) {
            manual.open(address);
            return;
        }
        BackgroundWork.run(owner, say("Manual"), HelpCommands::read, pages -> {
            if (manual == null) {
                manual = new ManualWindow(pages);
                owner.addWindowListener(Widgets.onClosed(manual.frame()::dispose));
            }
            manual.open(address);
        });
    }

    private static Map<ManualPage, List<ManualPage.Topic>> read() throws IOException {
        Map<ManualPage, List<ManualPage.Topic>> pages = new LinkedHashMap<>();
        ManualPage.all().forEach(page -> pages.put(page, page.topics()));
        return pages;
    }
}
