package liege.editor.session;

import static liege.testing.PatientRobot.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.model.Point;
import liege.yaml.ModuleFiles;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private Path land;

    private void openAndNudge() throws IOException {
        Path towns = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        land = towns.resolve(ModuleCopies.LAND);
        editor.open(towns);
        editor.click("merida");
        editor.key(KeyEvent.VK_LEFT);
    }

    @Test
    void closingAsksAboutUnsavedEdits() throws IOException {
        openAndNudge();
        editor.shortcut(KeyEvent.VK_W);
        assertThat(editor.answer("Cancel")).isEqualTo("Save the changes to Towns before closing?");
        editor.window.requireVisible();
        assertThat(land).content(StandardCharsets.UTF_8).contains("[560, 260]");
        editor.window.menuItem("close").click();
        editor.answer("Save");
        editor.await(() -> !editor.window.target().isDisplayable());
        assertThat(land).content(StandardCharsets.UTF_8).contains("[559, 260]");
    }

    @Test
    void aFailedSaveNamesTheCauseAndKeepsTheEditsAndTheWindow() throws IOException {
        openAndNudge();
        assertThat(land.toFile().setReadOnly()).isTrue();
        editor.shortcut(KeyEvent.VK_W);
        editor.answer("Save");
        assertThat(editor.answer("OK")).contains("cannot write maps/land.yaml: it is read-only");
        assertThat(editor.diff()).hasSize(2);
        assertThat(land).hasSameBinaryContentAs(ModuleCopies.TOWNS.resolve(ModuleCopies.LAND));
        assertThat(land.toFile().setWritable(true)).isTrue();
        editor.window.button("save").click();
        editor.await(() -> !editor.session().document().isChanged());
    }

    @Test
    void aChangeOutsideIsTakenInAndIsNeverOverwrittenWithoutAsking() throws IOException {
        openAndNudge();
        editor.save();
        ModuleCopies.replace(land, "The frontier", "The border");
        editor.await(() -> editor.session().module().maps().get(0).name().equals("The border"));
        assertThat(editor.diff()).isEmpty();

        editor.key(KeyEvent.VK_LEFT);
        ModuleCopies.replace(land, "The border", "The marches");
        editor.shortcut(KeyEvent.VK_S);
        assertThat(editor.answer("Cancel")).contains("maps/land.yaml changed on disk");
        assertThat(land).content(StandardCharsets.UTF_8).contains("The marches");

        editor.await(() -> !editor.session().document().conflicts().isEmpty());
        editor.window.button("banner-take-theirs").click();
        editor.settle();
        assertThat(editor.space("merida").at().x()).isEqualTo(559);
        editor.window.button("undo").click();
        editor.settle();
        assertThat(editor.space("merida").at().x()).isEqualTo(558);
    }

    @Test
    void aPackedModuleIsReadOnlyUntilItIsUnpacked() throws IOException {
        Path packed = folder.resolve("towns.liege");
        ModuleFiles files = ModuleFiles.open(ModuleCopies.TOWNS);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(packed))) {
            for (String path : files.paths()) {
                zip.putNextEntry(new ZipEntry(path));
                zip.write(files.read(path));
            }
        }
        editor.open(packed);
        editor.drag(new Point(560, 260), new Point(660, 160));
        assertThat(editor.status()).contains("read-only");
        assertThat(editor.space("merida").at()).isEqualTo(new Point(560, 260));
        editor.window.button("banner-unpack").click();
        JFileChooserFinder.findFileChooser()
                .withTimeout(PATIENCE)
                .using(editor.robot)
                .approve();
        editor.await(() -> !editor.window.target().isDisplayable());
        editor.frame("editor").button("save").requireEnabled();
        assertThat(folder.resolve("towns").resolve(ModuleCopies.LAND))
                .hasSameBinaryContentAs(ModuleCopies.TOWNS.resolve(ModuleCopies.LAND));
    }
}
