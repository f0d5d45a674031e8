package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dialog;
import java.awt.Window;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import javax.swing.filechooser.FileSystemView;
import liege.editor.document.NewIds;
import liege.editor.document.OpenFile;
import liege.editor.start.GameKindPanel;
import liege.editor.start.StarterGame;
import liege.load.Templates;
import liege.ui.FileChooser;
import liege.ui.Theme;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import liege.yaml.YamlEditor;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Asks for a new module's title, its kind of game or template, and its place, then makes and opens it. */
final class NewModuleDialog {
    private final WindowOpener launcher;
    private final JDialog dialog;
    private final JTextField title = Widgets.named(new JTextField(say("My game"), 28), "title", say("Title"));
    private final JTextField parent = Widgets.named(new JTextField(28), "parent", say("Inside"));
    private final JLabel result = Widgets.quiet(new JLabel(" "));
    private final ButtonGroup templates = new ButtonGroup();
    private final GameKindPanel kind = new GameKindPanel();
    private final JTabbedPane ways = Widgets.named(Theme.tabs(), "start-from", say("Start from"));

    NewModuleDialog(Window owner, WindowOpener launcher) {
        this.launcher = launcher;
        dialog = new JDialog(owner, say("New module"), Dialog.ModalityType.DOCUMENT_MODAL);
    }

    void show() {
        dialog.setLayout(new MigLayout("insets 18, wrap 4, gapy 6", "[]8[260,fill]20[]8[grow,fill]"));
        label(say("Title"), title);
        dialog.add(title);
        label(say("Inside"), parent);
        dialog.add(parent, "split 2");
        dialog.add(Widgets.button("browse", say("Browse…"), this::browse), "growx 0");
        JPanel list = new JPanel(new MigLayout("insets 14 4 0 0, wrap, gapy 8"));
        for (String name : Stream.concat(Templates.playable().stream(), Stream.of(Templates.EMPTY))
                .toList()) {
            JRadioButton choice = new JRadioButton(describe(name), templates.getButtonCount() == 0);
            choice.setName("template-" + name);
            choice.setActionCommand(name);
            templates.add(choice);
            list.add(choice);
        }
        ways.addTab(say("From the kind of game"), kind.component());
        ways.addTab(say("From a template"), list);
        dialog.add(ways, "newline, span, grow");
        dialog.add(result, "span, split 3, growx, width 0:0:, gaptop 12");
        JButton create = Widgets.button("create", say("Create"), this::create);
        dialog.add(create, "growx 0, tag ok");
        dialog.add(Widgets.button("cancel", say("Cancel"), dialog::dispose), "growx 0, tag cancel");
        Runnable preview = () -> result.setText(say("Its folder will be called {0}.", id()));
        Widgets.onTyping(title, preview);
        preview.run();
        parent.setText(FileSystemView.getFileSystemView().getDefaultDirectory().toString());
        title.selectAll();
        Widgets.present(dialog, create);
    }

    private void label(String text, JComponent field) {
        JLabel label = new JLabel(text);
        label.setLabelFor(field);
        dialog.add(label);
    }

    private static String describe(String template) {
        return switch (template) {
            case "grid" -> say("A board of squares");
            case "hex" -> say("A map of hexagons");
            case "point-to-point" -> say("Towns joined by roads");
            case "card-driven" -> say("A card-driven wargame");
            case "blocks" -> say("A block wargame, with hidden steps");
            case "areas" -> say("Areas, income and dice, for three to five");
            case "cards" -> say("A card game");
            case Templates.FREE -> say("A free table, with no rules");
            case Templates.EMPTY -> say("An empty module");
            default -> template;
        };
    }

    private String id() {
        return NewIds.from(title.getText(), "game", Stream.of());
    }

    private void browse() {
        new FileChooser()
                .in(new File(parent.getText()))
                .folders()
                .open(dialog)
                .ifPresent(chosen -> parent.setText(chosen.toString()));
    }

    private void create() {
        String template = templates.getSelection().getActionCommand();
        StarterGame starter = ways.getSelectedIndex() == 0 ? kind.game() : null;
        String inside = parent.getText().strip();
        String id = id();
        String name = title.getText().isBlank() ? id : title.getText().strip();
        launcher.edit(dialog, () -> WindowOpener.read(make(starter, template, inside, id, name)), dialog::dispose);
    }

    private static Path make(@Nullable StarterGame starter, String template, String inside, String id, String name)
            throws IOException {
        Path folder;
        try {
            folder = Path.of(inside, id);
        } catch (InvalidPathException e) {
            throw new IOException(say("{0} is not the name of a folder.", inside), e);
        }
        if (starter == null) {
            Templates.create(template, folder);
        } else {
            Templates.create(starter.files(), folder);
        }
        OpenFile manifest = OpenFile.read(ModuleFiles.open(folder), ModuleFiles.MANIFEST);
        YamlEditor yaml = new YamlEditor(manifest.format().text());
        yaml.set(List.of("title"), name);
        SafeWrite.file(folder.resolve(ModuleFiles.MANIFEST), manifest.format().encode(yaml.text()));
        return folder;
    }
}
