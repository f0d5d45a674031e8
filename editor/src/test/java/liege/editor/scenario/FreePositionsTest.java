package liege.editor.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import liege.editor.ModuleCopies;
import liege.editor.WindowOpener;
import liege.editor.document.Document;
import liege.editor.document.Edit;
import liege.editor.document.WriteText;
import liege.editor.freetable.FreeTableEditsTest;
import liege.graph.Landings;
import liege.model.Placement;
import liege.model.Point;
import liege.model.Pose;
import liege.model.Problem;
import org.junit.jupiter.api.Test;

class FreePositionsTest {
    private static final String MAIN = "scenarios/main.yaml";
    private static final String GROUND = "land.map";

    private Document document;

    private ScenarioSetup setup() {
        return new ScenarioSetup(new ScenarioFile(
                document.draft(),
                document.module(),
                document.module().scenarios().get(0)));
    }

    private void perform(Edit edit) {
        document.perform(edit, null);
        ModuleCopies.reread(document);
        assertThat(document.problems()).noneMatch(Problem::isError);
    }

    @Test
    void aPieceKeepsItsAngleLabelAndStatesWhereverItIsMoved() throws IOException {
        document = WindowOpener.read(FreeTableEditsTest.FRONTIER);
        perform(setup().move(GROUND, 0, setup().into("reserve")));
        assertThat(document.draft().text(MAIN))
                .contains("reserve: [{piece: guard, owner: blue, angle: 60, label: blue, states: {hits: 2}}]")
                .doesNotContain(GROUND);
        perform(setup().move("reserve", 0, new Landings.Landing(GROUND, new Point(40, 50))));
        assertThat(document.draft().text(MAIN))
                .contains(
                        "  land.map:\n    - {piece: guard, owner: blue, at: [40, 50], angle: 60, label: blue, states: {hits: 2}}\n");
    }

    @Test
    void anyChangeToOneOfManyFreePiecesTouchesOnlyItsLine() throws IOException {
        document = WindowOpener.read(FreeTableEditsTest.FRONTIER);
        perform(new WriteText(
                "",
                "pieces/army.yaml",
                document.draft().text("pieces/army.yaml").replace("name: Scout", "name: Scout\n    count: 99")));
        perform(new WriteText(
                "",
                MAIN,
                "setup:\n  land.map:\n"
                        + IntStream.range(0, 20)
                                .mapToObj(i -> "    - {piece: scout, owner: red, at: [" + i + ", 5], label: L" + i
                                        + "}  # " + i + "\n")
                                .collect(Collectors.joining())));
        Random random = new Random(3);
        for (int i = 0; i < 40; i++) {
            ScenarioSetup setup = setup();
            int index = random.nextInt(setup.at(GROUND).size());
            Landings.Landing to = new Landings.Landing(GROUND, new Point(100 + i, 7));
            Edit edit = switch (random.nextInt(4)) {
                case 0 -> setup.move(GROUND, index, to);
                case 1 -> setup.move(GROUND, index, null);
                case 2 -> setup.pose("", GROUND, index, pose -> pose.turned(pose.angle() + 30));
                default ->
                    setup.add(
                            setup.stock().stream()
                                    .filter(stock -> stock.key().equals("scout red"))
                                    .findFirst()
                                    .orElseThrow(),
                            to);
            };
            List<Pose> wanted = edit.preview(document.module()).scenarios().get(0).setup().stream()
                    .map(Placement::pose)
                    .toList();
            String before = document.draft().text(MAIN);
            perform(edit);
            assertThat(setup().at(GROUND)).map(Placement::pose).isEqualTo(wanted);
            assertThat(ModuleCopies.diff(before, document.draft().text(MAIN))).hasSizeBetween(1, 2);
        }
    }
}
