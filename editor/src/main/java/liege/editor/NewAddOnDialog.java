package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dialog;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JTextField;
import liege.editor.document.NewIds;
import liege.editor.session.EditorSession;
import liege.load.AddOns;
import liege.ui.FileChooser;
import liege.ui.MenuCommand;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Asks for an add-on's title and place, then makes it on the open module and opens it. */
final class NewAddOnDialog {
    private final EditorSession session;
    private final WindowOpener launcher;
    private final JDialog dialog;
    private final JTextField title = Widgets.named(new JTextField(say("My add-on"), 30), "title", say("Title"));
    private final JTextField parent = Widgets.named(new JTextField(30), "parent", say("Inside"));

    private NewAddOnDialog(EditorSession session, WindowOpener launcher) {
        this.session = session;
        this.launcher = launcher;
        dialog = new JDialog(session.window(), say("New add-on"), Dialog.ModalityType.DOCUMENT_MODAL);
    }

    static MenuCommand command(EditorSession session, WindowOpener launcher) {
        return new MenuCommand(
                "new-add-on", say("New add-on") + "…", () -> new NewAddOnDialog(session, launcher).show());
    }

    private void show() {
        Path base = session.document().draft().disk().origin().orElseThrow();
        parent.setText(String.valueOf(base.getParent()));
        JLabel result = Widgets.quiet(new JLabel());
        Runnable preview = () -> result.setText(say("Its folder will be called {0}.", id()));
        Widgets.onTyping(title, preview);
        preview.run();
        JButton create = Widgets.button("create", say("Create"), () -> create(base));
        dialog.setLayout(new MigLayout("insets 18, wrap 2, gapy 8", "[]12[grow,fill]"));
        dialog.add(
                new JLabel(say(
                        "An add-on holds only your changes. {0} stays as it was saved.",
                        session.module().title())),
                "span");
        dialog.add(new JLabel(say("Title")));
        dialog.add(title);
        dialog.add(new JLabel(say("Inside")));
        dialog.add(parent, "split 2");
        dialog.add(Widgets.button("browse", say("Browse…"), this::browse), "growx 0");
        dialog.add(result, "skip, width 0:0:");
        dialog.add(create, "span, split 2, right, growx 0, gaptop 12, tag ok");
        dialog.add(Widgets.button("cancel", say("Cancel"), dialog::dispose), "growx 0, tag cancel");
        title.selectAll();
        Widgets.present(dialog, create);
    }

    private String id() {
        return NewIds.from(title.getText(), "add-on", Stream.of(session.module().id()));
    }

    private void browse() {
        new FileChooser()
                .in(new File(parent.getText()))
                .folders()
                .open(dialog)
                .ifPresent(chosen -> parent.setText(chosen.toString()));
    }

    private void create(Path base) {
        String inside = parent.getText().strip();
        String id = id();
        String name = title.getText().isBlank() ? id : title.getText().strip();
        launcher.edit(
                dialog,
                () -> {
                    try {
                        AddOns.create(base, Path.of(inside, id), name);
                    } catch (InvalidPathException e) {
                        throw new IOException(say("{0} is not the name of a folder.", inside), e);
                    }
                    return WindowOpener.read(Path.of(inside, id));
                },
                dialog::dispose);
    }
}
