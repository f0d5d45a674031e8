package liege.editor.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JPanel;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.model.Problem;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class CardTableTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private Path towns;
    private JTableFixture table;

    @BeforeEach
    void openADeck() throws IOException {
        towns = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        Files.writeString(towns.resolve("decks/orders.yaml"), """
                name: Orders
                cards:
                  march: {name: March, count: 4, ops: 2}
                  storm: {name: Storm, count: 2, nation: france, battle: true}  # rare
                  exodo: {name: Éxodo, count: 10, ops: 3}
                """);
        Files.createDirectories(towns.resolve("rules"));
        Files.writeString(towns.resolve("rules/game.rules"), """
                var gold = 0

                def game():
                    tie("over")

                effect earn(coins: int):
                    gold += coins

                effect twice(then: effects):
                    run(then)
                    run(then)
                """);
        editor.open(towns);
        editor.window.tree("tree").clickPath("Towns/Decks/Orders");
        table = editor.window.table("kinds");
    }

    private void click(int row, String column) {
        table.cell(TableCell.row(row).column(table.columnIndexFor(column))).click();
    }

    private List<String> ids() {
        return Stream.of(table.contents()).map(row -> row[1]).toList();
    }

    private void paste(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        editor.shortcut(KeyEvent.VK_V);
    }

    private int preview() {
        JPanel panel = editor.window.panel("counters").target();
        return EditorDriver.ask(() -> {
            BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
            panel.paint(image.createGraphics());
            return Arrays.hashCode(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()));
        });
    }

    @Test
    void rowsSortAndFilterAndEditsAndTheChartFollowWhatIsListed() {
        table.tableHeader().clickColumn("Name");
        assertThat(ids()).containsExactly("exodo", "march", "storm");
        table.tableHeader().clickColumn("Count");
        assertThat(ids()).containsExactly("storm", "march", "exodo");

        click(0, "Count");
        editor.key(KeyEvent.VK_DOWN, InputEvent.SHIFT_MASK);
        editor.shortcut(KeyEvent.VK_D);
        assertThat(editor.diff())
                .containsExactly(
                        "-  march: {name: March, count: 4, ops: 2}", "+  march: {name: March, count: 2, ops: 2}");

        editor.window.tabbedPane("kind-tabs").selectTab("Statistics");
        assertThat(editor.window.list("chart").target().getModel().getElementAt(2))
                .hasToString("3: 10 (71%)");
        editor.window.label("chart-mean").requireText("Mean 2.57 · Sum 36");
        editor.window.textBox("filter").enterText("exo");
        assertThat(ids()).containsExactly("exodo");
        editor.window.label("chart-mean").requireText("Mean 3.00 · Sum 30");
    }

    @Test
    void aPasteIsOneStepThatChangesAndAddsRowsOrDoesNothing() {
        click(2, "Name");
        paste("Flight\t1\t9\r\nTruce\t2\t1\r\n");
        assertThat(editor.status())
                .isEqualTo("Nothing was pasted. Row 1, Ops: \"9\" is not a whole number from 1 to 5.");
        assertThat(editor.diff()).isEmpty();

        paste("Éxodo\t10\t5\r\n\"Truce, \"\"sealed\"\"\"\t2\t1\tSpain\tTRUE\r\n");
        assertThat(editor.diff())
                .endsWith(
                        "+  exodo: {name: Éxodo, count: 10, ops: 5}",
                        "+  truce-sealed: {name: \"Truce, \\\"sealed\\\"\", count: 2, nation: spain, battle: true}");
        editor.shortcut(KeyEvent.VK_Z);
        assertThat(editor.diff()).isEmpty();

        paste("QTY\tid\n7\tstorm\n\n3\t010\n");
        assertThat(editor.diff())
                .endsWith(
                        "+  storm: {name: Storm, count: 7, nation: france, battle: true}  # rare",
                        "+  \"010\": {count: 3}");
        editor.settle();
        assertThat(ids()).containsExactly("march", "storm", "exodo", "010");
    }

    @Test
    void theWholeTableCopiedAndPastedBackChangesNothing() throws Exception {
        click(0, "Id");
        editor.shortcut(KeyEvent.VK_A);
        editor.shortcut(KeyEvent.VK_C);
        assertThat(Toolkit.getDefaultToolkit()
                        .getSystemClipboard()
                        .getData(DataFlavor.stringFlavor)
                        .toString())
                .startsWith("march\tMarch\t4\t2\t\tfalse\r\n");
        editor.shortcut(KeyEvent.VK_V);
        assertThat(editor.status()).isEqualTo("Rows pasted: 3. New among them: 0.");
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void thePreviewFollowsEachKeystrokeBeforeAnythingIsChanged() {
        click(0, "Name");
        int before = preview();
        editor.robot.enterText("Ru");
        int typed = preview();
        editor.key(KeyEvent.VK_ESCAPE);
        assertThat(preview()).isEqualTo(before).isNotEqualTo(typed);
        editor.window.textBox("field-name").selectAll().enterText("Ru");
        assertThat(editor.diff()).isEmpty();
        assertThat(preview()).isNotEqualTo(before);
    }

    @Test
    void aCardGainsNestedEffectsAndASecondFace() {
        click(0, "Name");
        editor.window.comboBox("add-event.value").selectItem("Twice");
        editor.window.comboBox("add-event.value.0.then").selectItem("Earn");
        editor.enter("event.value.0.then.0.coins", "5");
        editor.window.button("add-face").click();
        editor.name("Spent");
        editor.settle();
        editor.window.comboBox("field-differ.spent").selectItem("Ops");
        editor.enter("faces.spent.ops", "1");
        editor.settle();

        assertThat(editor.diff())
                .endsWith(
                        "+  march: {name: March, count: 4, ops: 2, event: [{twice: [{earn: 5}]}], faces: {front: {}, spent: {ops: 1}}}");
        assertThat(EditorDriver.ask(() -> editor.session().document().problems()))
                .noneMatch(Problem::isError);
    }

    @Test
    void aCardGainsAChoiceOfEffectsWithAFormula() {
        click(0, "Name");
        editor.window.comboBox("add-event.value").selectItem("Either");
        editor.window.button("event-larger").click();
        editor.dialog("Event").button("add-event.value.0.choices").click();
        editor.dialog("Event").button("event-close").click();
        editor.enter("event.value.0.choices.0.key", "Plunder");
        editor.window.comboBox("add-event.value.0.choices.0").selectItem("Earn");
        editor.window.button("formula-event.value.0.choices.0.0.coins").click();
        editor.enter("event.value.0.choices.0.0.coins", "= len(seats)");
        editor.settle();

        assertThat(editor.diff().toString())
                .contains("event: [{either: {choices: {Plunder: [{earn: \"= len(seats)\"}]}}}]");
        assertThat(EditorDriver.ask(() -> editor.session().document().problems()))
                .noneMatch(Problem::isError);
    }

    private static BufferedImage picture(Color... squares) {
        BufferedImage image = new BufferedImage(40 * squares.length, 56, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        for (int i = 0; i < squares.length; i++) {
            g.setColor(squares[i]);
            g.fillRect(40 * i + 10, 10, 20, 20);
        }
        return image;
    }

    private void drop(Path path) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.equals(DataFlavor.javaFileListFlavor);
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(path.toFile());
            }
        };
        // No display means no drag from another program, so the files come by the clipboard to the same handler.
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(files, null);
        click(0, "Name");
        editor.shortcut(KeyEvent.VK_V);
    }

    @Test
    void aFolderOfImagesMakesCardsUnlessOneIsDamaged() throws IOException {
        Path scans = Files.createDirectory(folder.resolve("scans"));
        for (String name : List.of("Old Guard_front.PNG", "Old Guard_back.png", "march.png")) {
            ImageIO.write(picture(Color.RED), "png", scans.resolve(name).toFile());
        }
        Files.writeString(scans.resolve("notes.txt"), "not an image");
        Files.writeString(scans.resolve("._march.png"), "a Mac's companion file");
        Files.writeString(scans.resolve("torn.png"), "cut short");
        drop(scans);
        assertThat(editor.answer("OK")).startsWith("torn.png cannot be read");
        assertThat(towns.resolve("art")).doesNotExist();

        Files.delete(scans.resolve("torn.png"));
        drop(scans);
        editor.await(() -> editor.session().document().isChanged());
        editor.settle();

        assertThat(editor.diff())
                .contains(
                        "+  march: {name: March, count: 4, ops: 2, art: art/orders/march.png, layout: picture-240x336}",
                        "+  old-guard: {name: Old Guard, art: art/orders/old-guard-front.png, layout: picture-240x336,"
                                + " faces: {front: {}, back: {art: art/orders/old-guard-back.png}}}");
        assertThat(EditorDriver.ask(() -> editor.session().document().problems()))
                .noneMatch(Problem::isError);
        editor.shortcut(KeyEvent.VK_Z);
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void aSheetIsSlicedWithoutItsBlankCellsAndWithTwinsCounted() throws IOException {
        File sheet = folder.resolve("sheet.png").toFile();
        ImageIO.write(picture(Color.RED, Color.WHITE, Color.BLUE, Color.RED), "png", sheet);
        editor.window.button("slice-sheet").click();
        editor.question().fileChooser().selectFile(sheet).approve();
        DialogFixture dialog = editor.dialog("Slice a sheet");
        dialog.spinner("rows").select(1);
        dialog.button("slice").click();
        editor.await(() -> editor.session().document().isChanged());

        assertThat(editor.module().kinds())
                .extracting(kind -> kind.id() + " " + kind.count())
                .endsWith("sheet-1 2", "sheet-2 1");
        BufferedImage second =
                ImageIO.read(towns.resolve("art/orders/sheet-2.png").toFile());
        assertThat(List.of(second.getWidth(), second.getRGB(10, 10), second.getRGB(9, 10)))
                .containsExactly(40, Color.BLUE.getRGB(), Color.WHITE.getRGB());
    }
}
