package liege.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dialog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JTree;
import liege.library.InstalledModules;
import liege.library.LibraryFolders;
import liege.load.Loaded;
import liege.load.UserFolders;
import liege.yaml.ModuleFiles;
import liege.yaml.PackedWriter;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class StartWindowTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    @Test
    void aSampleShowsAsAPictureOpensAndIsRemembered() throws IOException {
        ModuleCopies.copy(ModuleCopies.STRATEGO, folder);
        Workbench.start(folder);
        FrameFixture start = editor.frame("start");
        editor.await(() -> !editor.robot
                .finder()
                .findAll(
                        start.target(),
                        part -> "picture-stratego".equals(part.getName()) && ((JLabel) part).getIcon() != null)
                .isEmpty());
        start.button("edit-stratego").click();
        FrameFixture opened = editor.frame("editor").requireTitle("Stratego – Liege editor");
        JTree tree = opened.tree("tree").target();
        assertThat(EditorDriver.ask(tree::getVisibleRect).y).isZero();
        opened.menuItem("start").click();
        editor.frame("start").button("recent-stratego").requireVisible();
    }

    @Test
    void aNewModuleIsMadeFromATemplateButNeverOverAnother() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("taken")).resolve("notes.txt"), "mine");
        Workbench.start(folder.resolve("no-samples"));
        editor.frame("start").button("new-module").click();
        DialogFixture dialog = editor.dialog("New module");
        dialog.textBox("parent").setText(folder.toString());
        dialog.textBox("title").setText("Taken");
        dialog.tabbedPane("start-from").selectTab("From a template");
        dialog.radioButton("template-hex").click();
        dialog.button("create").click();
        editor.await(() -> Stream.of(dialog.target().getOwnedWindows())
                .anyMatch(owned -> owned.isShowing() && ((Dialog) owned).isModal()));
        editor.dialog("Opening the module")
                .button(JButtonMatcher.withText("OK"))
                .click();
        assertThat(folder.resolve("taken/module.yaml")).doesNotExist();
        dialog.textBox("title").setText("Río Bravo");
        dialog.button("create").click();
        editor.frame("editor").requireTitle("Río Bravo – Liege editor");
        assertThat(Loaded.from(folder.resolve("rio-bravo")).problems()).isEmpty();
    }

    @Test
    void aModuleThatIsOpenedIsInstalledAndOffered() throws IOException {
        Path packed = folder.resolve("stratego.liege");
        new PackedWriter(ModuleFiles.open(ModuleCopies.STRATEGO)).write(packed);
        InstalledModules modules = InstalledModules.in(UserFolders.usual());
        try {
            Workbench.start(folder.resolve("no-samples"), List.of(packed));
            FrameFixture start = editor.frame("start");
            editor.await(() -> !editor.robot
                    .finder()
                    .findAll(start.target(), part -> "new-game:stratego".equals(part.getName()))
                    .isEmpty());
            assertThat(start.label("library-remark").text()).matches("Stratego, version .*, is installed\\.");
            assertThat(modules.list()).hasSize(1);
        } finally {
            LibraryFolders.delete(modules.folder());
        }
    }
}
