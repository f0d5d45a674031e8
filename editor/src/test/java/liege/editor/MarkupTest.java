package liege.editor;

import static liege.editor.EditorDriver.ask;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JOptionPane;
import javax.swing.JTabbedPane;
import javax.swing.JToolTip;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.plaf.basic.BasicHTML;
import liege.Loopback;
import liege.load.Templates;
import liege.ui.Theme;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Every name in a module is HTML that names a picture on a server. Wherever Swing took one for HTML, it would ask for it. */
class MarkupTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    private final List<String> rendered = new ArrayList<>();

    @Test
    void aModulesTextStaysTextInEveryWindow(@TempDir Path folder) throws IOException {
        try (Loopback web = new Loopback()) {
            String markup = "<html><img src=" + web.address() + "%s>";
            editor.open(module(folder.resolve("game"), markup));
            JTree tree = editor.window.tree("tree").target();
            for (int row = 0; row < ask(tree::getRowCount); row++) {
                int chosen = row;
                ask(() -> {
                    tree.expandRow(chosen);
                    tree.setSelectionRow(chosen);
                    return look(editor.window.target());
                });
            }
            ask(() -> {
                SwingUtilities.invokeLater(editor.window.menuItem("print").target()::doClick);
                return null;
            });
            Window print = editor.dialog("Print and play").target();
            ask(() -> {
                look(print);
                print.dispose();
                return null;
            });
            editor.window.focus();
            editor.key(KeyEvent.VK_F5);
            FrameFixture start = editor.frame("new-game");
            ask(() -> look(start.target()));
            start.button("start").click();
            FrameFixture player = editor.frame("player");
            editor.await(() -> !editor.robot
                    .finder()
                    .findAll(player.target(), JTabbedPane.class::isInstance)
                    .isEmpty());
            ask(() -> {
                look(player.target());
                player.menuItem("rulebook-item").target().doClick(0);
                return null;
            });
            editor.await(() -> Stream.of(Window.getWindows())
                    .anyMatch(each -> each.getName().equals("rulebook") && each.isShowing()));
            ask(() -> {
                // A new look builds every component's views anew.
                Theme.install(Theme.isDark());
                look(new JOptionPane(markup.formatted("dialog") + "\n" + markup.formatted("line")));
                Stream.of(Window.getWindows()).filter(Window::isShowing).forEach(this::look);
                return null;
            });
            assertThat(rendered).isEmpty();
            ask(() -> {
                JLabel control = new JLabel();
                control.putClientProperty("html.disable", false);
                control.setText(markup.formatted("control"));
                return control.getPreferredSize();
            });
            editor.await(() -> !web.asked().isEmpty());
            assertThat(web.asked()).containsOnly("/control");
        }
    }

    @Test
    void aVassalModulesNamesStayTextInTheReport(@TempDir Path folder) throws IOException {
        // The importer takes one layer of HTML off a name, which leaves this as <html><b>Bold.
        String name = "&lt;html&gt;&amp;lt;html&amp;gt;&amp;lt;b&amp;gt;Bold";
        Path file = folder.resolve("bold.vmod");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("buildFile.xml"));
            zip.write(
                    "<VASSAL.build.GameModule name='%s'><VASSAL.build.module.Map mapName='%1$s'><Unknown name='%1$s'/></VASSAL.build.module.Map></VASSAL.build.GameModule>"
                            .formatted(name)
                            .getBytes(StandardCharsets.UTF_8));
        }
        Workbench.start(folder.resolve("no-samples"));
        editor.frame("start").button("import-vassal").click();
        DialogFixture dialog = editor.dialog("Import a VASSAL module");
        dialog.textBox("vassal-file").setText(file.toString());
        dialog.button("vassal-import").click();
        Window report = editor.dialog("Import report").target();
        ask(() -> look(report));
        assertThat(editor.robot
                        .finder()
                        .findAll(
                                report,
                                part -> part instanceof JLabel label && "<html><b>Bold".equals(label.getText())))
                .isNotEmpty();
        assertThat(rendered).isEmpty();
    }

    private static Path module(Path folder, String markup) throws IOException {
        Templates.create("free", folder);
        Files.writeString(folder.resolve("maps/other.yaml"), "name: Other\nspaces: {far: {name: Far, at: [50, 50]}}\n");
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(each -> each.toString().endsWith(".yaml")).toList()) {
                String named = "$1: \"" + markup.formatted(file.getFileName()) + "\"";
                Files.writeString(
                        file,
                        Files.readString(file)
                                .replaceAll("(?m)^(name|title|description): .*", named)
                                .replaceAll("\\b(name|label|note): \\w[\\w ]*(?=[,}\n])", named));
            }
        }
        Files.writeString(Files.createDirectories(folder.resolve("text")).resolve("rulebook.md"), """
                # %s

                %1$s ![a](%s) <link rel=stylesheet href=%2$s>

                ## ![b](%2$s) [c](%2$s)
                """.formatted(
                        markup.formatted("book"), markup.replaceAll(".*=|%s>", "") + "picture"));
        return folder;
    }

    /** Paints a component on each of its tabs, and notes every part of it, tooltips and menus included, that shows HTML. */
    private Component look(Component whole) {
        paint(whole);
        inspect(whole);
        return whole;
    }

    private static void paint(Component part) {
        part.validate();
        part.paint(new BufferedImage(1600, 1200, BufferedImage.TYPE_BYTE_BINARY).createGraphics());
    }

    private void inspect(Component part) {
        if (part instanceof JComponent component) {
            JToolTip tip = component.getToolTipText() == null ? null : component.createToolTip();
            if (tip != null) {
                tip.setTipText(component.getToolTipText());
                inspect(tip);
            }
            if (component.getClientProperty(BasicHTML.propertyKey) != null) {
                rendered.add(component.toString());
            }
        }
        if (part instanceof JTabbedPane tabs && tabs.isShowing()) {
            for (int tab = 0; tab < tabs.getTabCount(); tab++) {
                tabs.setSelectedIndex(tab);
                paint(tabs);
            }
        }
        if (part instanceof Container parent) {
            Stream.of(part instanceof JMenu menu ? menu.getMenuComponents() : parent.getComponents())
                    .forEach(this::inspect);
        }
    }
}
