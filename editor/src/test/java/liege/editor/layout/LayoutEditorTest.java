package liege.editor.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import liege.editor.EditorDriver;
import liege.editor.ModuleCopies;
import liege.editor.WindowOpener;
import liege.editor.document.Document;
import liege.load.AddOns;
import liege.model.Layout;
import liege.model.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LayoutEditorTest {
    @RegisterExtension
    final EditorDriver editor = new EditorDriver();

    @TempDir
    Path folder;

    private LayoutCanvas canvas() {
        return editor.robot.finder().findByType(editor.window.target(), LayoutCanvas.class);
    }

    private java.awt.Point pixel(double x, double y) {
        LayoutCanvas canvas = canvas();
        Point2D at = EditorDriver.ask(() -> canvas.transform().transform(new Point2D.Double(x, y), null));
        return new java.awt.Point((int) Math.round(at.getX()), (int) Math.round(at.getY()));
    }

    private void drag(double x, double y, double toX, double toY) {
        editor.robot.pressMouse(canvas(), pixel(x, y));
        editor.robot.waitForIdle();
        editor.robot.moveMouse(canvas(), pixel(toX, toY));
        editor.release();
    }

    @Test
    void elementsAreDraggedResizedAndReorderedWithTheirComments() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.STRATEGO, folder));
        editor.window.tree("tree").clickPath("Stratego/Layouts/piece");

        drag(40, 30, 37, 32);
        drag(56, 48, 50, 44);
        editor.key(KeyEvent.VK_LEFT);
        assertThat(editor.diff())
                .hasSize(2)
                .last()
                .asString()
                .matches("\\+  - \\{picture: \\[15, 9, 34, 36]} +# no art.*");

        editor.window.button("element-forward").click();
        editor.window.list("elements").requireSelection(3);
        assertThat(editor.diff()).hasSize(2);
        editor.settle();
        assertThat(editor.module().layouts().stream()
                        .filter(layout -> layout.id().equals("piece"))
                        .findFirst()
                        .orElseThrow()
                        .elements()
                        .get(3))
                .isInstanceOf(Layout.Picture.class);
        IntStream.range(0, 4).forEach(step -> editor.shortcut(KeyEvent.VK_Z));
        assertThat(editor.diff()).isEmpty();
    }

    @Test
    void aDeckGetsALayoutWithBoundTextAUnitSymbolAndACondition() throws IOException {
        editor.open(ModuleCopies.copy(ModuleCopies.TOWNS, folder));
        editor.window.tree("tree").clickPath("Towns/Decks/Orders");
        editor.window.button("design-layout").click();
        editor.question().button("start-playing-card").click();
        editor.settle();

        editor.window.button("add-text").click();
        editor.window.comboBox("field-show").selectItem("Ops");
        editor.window.checkBox("field-bold").click();
        editor.window.button("add-unit").click();
        editor.window.comboBox("field-unit").selectItem("Cavalry");
        editor.window.comboBox("field-echelon").selectItem("Corps");
        editor.window.comboBox("field-fill").selectItem("By Nation");
        editor.window.comboBox("field-add-condition").selectItem("Battle");
        editor.settle();

        assertThat(editor.diff())
                .contains(
                        "+layout: orders",
                        "+  - {text: \"{ops}\", in: [16, 36, 32, 16], size: 23, fill: ink, markup: true, bold: true}",
                        "+  - {unit: cavalry, in: [16, 32, 32, 25], fill: \"{nation}\", echelon: corps, when: {battle: true}}");
        assertThat(EditorDriver.ask(() -> editor.session().document().problems()))
                .noneMatch(Problem::isError);
        editor.window.list("elements").clickItem(0).clickItem(10);
        editor.window.comboBox("sample").requireSelection("Storm");
        editor.key(KeyEvent.VK_BACK_SPACE);
        editor.window.list("elements").requireItemCount(10);
    }

    @Test
    void anAddOnCopiesItsBasesElementsAndReordersThoseWithAnchors() throws IOException {
        Path base = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        Files.createDirectories(base.resolve("layouts"));
        String text =
                "size: [60, 60]\nelements:\n  - &big {rect: [0.5, 0, 60, 60], fill: red}\n  - {<<: *big, fill: blue}\n";
        Files.writeString(base.resolve("layouts/plain.yaml"), text);
        AddOns.create(base, folder.resolve("mod"), "Mod");

        for (Path module : List.of(base, folder.resolve("mod"))) {
            Document document = WindowOpener.read(module);
            document.perform(
                    new LayoutFile(document.draft(), document.module().layouts().get(0)).swap(0), null);
            ModuleCopies.reread(document);

            assertThat(document.problems()).noneMatch(Problem::isError);
            assertThat(new LayoutFile(
                                    document.draft(),
                                    document.module().layouts().get(0))
                            .items())
                    .extracting(item -> item.text("fill") + item.text("rect"))
                    .containsExactly("blue[0.5, 0, 60, 60]", "red[0.5, 0, 60, 60]");
        }
    }

    @Test
    void aDraggedElementClingsToAGuideAndATurnedOneIsResizedAlongItsOwnSide() throws IOException {
        Path towns = ModuleCopies.copy(ModuleCopies.TOWNS, folder);
        Files.createDirectories(towns.resolve("layouts"));
        Files.writeString(towns.resolve("layouts/plain.yaml"), """
                units: mm
                size: [63, 88]
                guides: {x: [17.3]}
                elements:
                  - {rect: [5, 5, 10, 10], fill: red}
                  - {rect: [20, 50, 30, 10], fill: blue, rotate: 90}
                """);
        editor.open(towns);
        editor.window.tree("tree").clickPath("Towns/Layouts/plain");
        drag(10, 10, 22, 10);
        drag(35, 65, 35, 65);
        drag(35, 70, 35, 76);
        assertThat(editor.diff())
                .contains(
                        "+  - {rect: [17.3, 5, 10, 10], fill: red}",
                        "+  - {rect: [17, 53, 36, 10], fill: blue, rotate: 90}");
        editor.window.button("align").click();
        editor.window.menuItem("align-0").click();
        assertThat(editor.diff()).contains("+  - {rect: [-10, 53, 36, 10], fill: blue, rotate: 90}");
    }
}
