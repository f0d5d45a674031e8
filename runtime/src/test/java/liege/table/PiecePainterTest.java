package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import liege.model.Layout;
import liege.model.Module;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;

class PiecePainterTest {
    private static final Rectangle2D AREA = new Rectangle2D.Double(4, 4, 64, 64);

    private static int[] face(PiecePainter painter, String kind) {
        return Tables.pixels(Tables.paint(72, 72, g -> painter.paint(g, painter.front(kind, "red"), AREA)));
    }

    @Test
    void everyKindOfTheSampleHasReadableArtAndAFaceOfItsOwn() throws IOException {
        ModuleFiles files = Tables.stratego();
        Module module = Tables.read(files);
        Art art = new Art(files);
        PiecePainter painter = new PiecePainter(module, art);
        assertThat(files.paths())
                .filteredOn(path -> path.startsWith("art/"))
                .hasSize(15)
                .allMatch(path -> art.problem(path).isEmpty());
        assertThat(module.kinds().stream().map(kind -> Arrays.hashCode(face(painter, kind.id()))))
                .hasSize(12)
                .doesNotHaveDuplicates();
    }

    @Test
    void printedRanksFollowTheOption() throws IOException {
        ModuleFiles files = Tables.stratego();
        PiecePainter modern = new PiecePainter(Tables.read(files), new Art(files));
        PiecePainter original = new PiecePainter(Tables.read(files), new Art(files), Map.of("numbering", "original"));
        assertThat(face(modern, "marshal")).isNotEqualTo(face(original, "marshal"));
        assertThat(face(modern, "flag")).isEqualTo(face(original, "flag"));
    }

    @Test
    void aKindWithoutALayoutIsDrawnInItsOwnersColourAndToldFromOthers() {
        ModuleFiles files = Tables.campaign();
        PiecePainter painter = new PiecePainter(Tables.read(files), new Art(files));
        assertThat(face(painter, "foot")).contains(Color.RED.getRGB()).isNotEqualTo(face(painter, "horse"));
    }

    @Test
    void onAScaledDisplayAPieceIsDrawnAnewAndNotEnlarged() {
        ModuleFiles files = Tables.campaign();
        PiecePainter painter = new PiecePainter(Tables.read(files), new Art(files));
        PieceLook look = painter.front("foot", "red");
        face(painter, "foot");
        BufferedImage scaled = Tables.paint(144, 144, g -> {
            g.scale(2, 2);
            painter.paint(g, look, AREA);
        });
        BufferedImage large =
                Tables.paint(144, 144, g -> painter.paint(g, look, new Rectangle2D.Double(8, 8, 128, 128)));
        assertThat(Tables.pixels(scaled)).isEqualTo(Tables.pixels(large));
    }

    @Test
    void longTextWrapsAndShrinksToStayInItsArea() {
        Rectangle area = new Rectangle(20, 20, 80, 50);
        BufferedImage image = Tables.paint(120, 90, g -> {
            g.setColor(Color.BLACK);
            TextPainter.fitted(
                    g, "Donaudampfschifffahrt and a great many words more", area, 30, true, Layout.Align.LEFT);
        });
        Rectangle ink = Tables.where(image, colour -> colour.getRed() < 128);
        assertThat(ink.isEmpty()).isFalse();
        assertThat(Surfaces.grown(area, 1).contains(ink)).isTrue();
    }

    @Test
    void aCharacterThatInterLacksComesFromAnotherFont() {
        int knight = '♞';
        org.junit.jupiter.api.Assumptions.assumeTrue(
                Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                        .anyMatch(font -> font.canDisplay(knight)),
                "no font here has chess pieces");
        assertThat(TextPainter.fontFor(knight))
                .isNotEqualTo(TextPainter.fontFor('a'))
                .matches(font -> font.canDisplay(knight));
        Function<String, int[]> written = text -> Tables.pixels(Tables.paint(60, 60, g -> {
            g.setColor(Color.BLACK);
            TextPainter.centred(g, text, 30, 30, 40, false);
        }));
        assertThat(written.apply("♞")).as("two missing glyphs would look alike").isNotEqualTo(written.apply("♜"));
    }
}
