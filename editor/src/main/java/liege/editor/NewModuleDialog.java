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
import javax.swing.JRadioButton;
import javax.swing.JTextField;
import javax.swing.filechooser.FileSystemView;
import liege.editor.document.NewIds;
import liege.editor.document.OpenFile;
import liege.load.Templates;
import liege.ui.FileChooser;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import liege.yaml.YamlEditor;
import net.miginfocom.swing.MigLayout;

/** Asks for a new module's title, template and place, then makes and opens it. */
final class NewModuleDialog {
    private final WindowOpener launcher;
    private final JDialog dialog;
    private final JTextField title = Widgets.named(new JTextField(say("My game"), 28), "title", say("Title"));
    private final JTextField parent = Widgets.named(new JTextField(28), "parent", say("Inside"));
    private final JLabel result = Widgets.quiet(new JLabel(" "));
    private final ButtonGroup templates = new ButtonGroup();

    NewModuleDialog(Window owner, WindowOpener launcher) {
        this.launcher = launcher;
        dialog = new JDialog(owner, say("New module"), Dialog.ModalityType.DOCUMENT_MODAL);
    }

    void show() {
        dialog.setLayout(new MigLayout("insets 18, wrap 2, gapy 6", "[]12[grow,fill]"));
        label(say("Title"), title);
        dialog.add(title, "gapbottom 8");
        List<String> names = Stream.concat(Templates.playable().stream(), Stream.of(Templates.EMPTY))
                .toList();
        dialog.add(new JLabel(say("Start from")), "spany " + names.size() + ", top, gaptop 2");
        for (String name : names) {
            JRadioButton choice = new JRadioButton(describe(name), templates.getButtonCount() == 0);
            choice.setName("template-" + name);
            choice.setActionCommand(name);
            templates.add(choice);
            dialog.add(choice);
        }
        label(say("Inside"), parent);
        dialog.add(parent, "split 2, gaptop 8");
        dialog.add(Widgets.button("browse", say("Browse…"), this::browse), "growx 0");
        dialog.add(result, "skip, width 0:0:");
        JButton create = Widgets.button("create", say("Create"), this::create);
        dialog.add(create, "span, split 2, right, growx 0, gaptop 12, tag ok");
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
        String inside = parent.getText().strip();
        String id = id();
        String name = title.getText().isBlank() ? id : title.getText().strip();
        launcher.edit(dialog, () -> WindowOpener.read(make(template, inside, id, name)), dialog::dispose);
    }

    private static Path make(String template, String inside, String id, String name) throws IOException {
        Path folder;
        try {
            folder = Path.of(inside, id);
        } catch (InvalidPathException e) {
            throw new IOException(say("{0} is not the name of a folder.", inside), e);
        }
        Templates.create(template, folder);
        OpenFile manifest = OpenFile.read(ModuleFiles.open(folder), ModuleFiles.MANIFEST);
        YamlEditor yaml = new YamlEditor(manifest.format().text());
        yaml.set(List.of("title"), name);
        SafeWrite.file(folder.resolve(ModuleFiles.MANIFEST), manifest.format().encode(yaml.text()));
        return folder;
    }
}
