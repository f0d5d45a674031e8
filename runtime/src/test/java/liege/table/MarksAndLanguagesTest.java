package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import liege.engine.Display;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

class MarksAndLanguagesTest {
    private static BufferedImage render(ModuleFiles files, Display.Mark... marks) {
        View view = new View(
                null,
                "main",
                Map.of(),
                0,
                List.of(),
                null,
                List.of(),
                List.of(),
                Map.of(),
                Map.of(),
                List.of(),
                null,
                Display.NONE.marked(List.of(marks)),
                null);
        return TablePicture.of(Tables.read(files), files, view, null);
    }

    private static int[] face(ModuleFiles files, String language) {
        Module module = Tables.read(files);
        PiecePainter painter = new PiecePainter(module, new Art(files), Map.of(), Translation.of(module, language));
        return Tables.pixels(
                Tables.paint(120, 120, g -> painter.paint(g, painter.front("a", null), new Rectangle(120, 120))));
    }

    private static ModuleFiles counter(String name, String motto, String word, String spanish) {
        return Tables.files(
                "module.yaml",
                "format: 1\nid: t\nlanguages: [en, es]\nseats: [red]\nattributes: {pieces: {motto: text}}",
                "pieces/army.yaml",
                "layout: c\npieces: {a: {name: " + name + ", motto: " + motto + "}}",
                "layouts/c.yaml",
                "size: [60, 60]\nelements: [{text: '" + word + " {name} {motto}'}]",
                "text/es.yaml",
                spanish);
    }

    @Test
    void aPictureShowsWhoHoldsASpaceAndBadgesOnSpacesAndConnections() {
        ModuleFiles files = Tables.campaign();
        Predicate<Color> blue = colour -> colour.equals(Color.BLUE);
        assertThat(Tables.where(render(files), blue).isEmpty()).isTrue();
        Rectangle holder = Tables.where(render(files, new Display.Mark("alba", null, "blue", "", "Blue")), blue);
        Rectangle here = Tables.where(render(files, new Display.Mark("alba", null, "blue", "!", "")), blue);
        Rectangle there = Tables.where(render(files, new Display.Mark("coria", null, "blue", "!", "")), blue);
        Rectangle between = Tables.where(render(files, new Display.Mark("coria", "alba", "blue", "!", "")), blue);
        assertThat(holder.width).isPositive().isLessThan(here.width);
        assertThat(between.getCenterX())
                .isCloseTo((here.getCenterX() + there.getCenterX()) / 2, org.assertj.core.data.Offset.offset(2.0));
    }

    @Test
    void aCounterInSpanishIsPaintedAsIfItHadBeenWrittenSo() {
        ModuleFiles files = counter(
                "Foot", "Onward", "The", "Foot: Pie\nOnward: Adelante\n'The {name} {motto}': 'El {name} {motto}'");
        assertThat(face(files, "es"))
                .isEqualTo(face(counter("Pie", "Adelante", "El", "a: a"), "en"))
                .isNotEqualTo(face(files, "en"));
    }

    @Test
    void aMapsNamesAreTranslatedAndItsIdsAreNot() {
        GameMap map = new Translation("es", Map.of("Alba", "Albor", "alba", "x", "Glory", "Gloria", "Depot", "Almacén"))
                .map(Tables.read(Tables.campaign()).maps().get(0));
        assertThat(List.of(
                        map.spaces().get(0).id(),
                        map.spaces().get(0).name(),
                        map.tracks().get(0).name(),
                        map.boxes().get(0).name()))
                .containsExactly("alba", "Albor", "Gloria", "Almacén");
    }

    @Test
    void whatAFaceTakesAwayIsNotPrintedOnIt() {
        ModuleFiles number = counter("Foot", "Onward", "The", "a: a")
                .with(Map.of(
                        "module.yaml",
                                "format: 1\nid: t\nlanguages: [en, es]\nseats: [red]\nattributes: {pieces: {motto: 0..9}}"
                                        .getBytes(StandardCharsets.UTF_8),
                        "pieces/army.yaml",
                                "layout: c\npieces: {a: {name: Foot, motto: 7, faces: {front: {motto: none}, back: {}}}}"
                                        .getBytes(StandardCharsets.UTF_8)));
        assertThat(face(number, "en")).isEqualTo(face(counter("Foot", "''", "The", "a: a"), "en"));
    }
}
