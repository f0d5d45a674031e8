package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellSidesTest {
    /** Two cells side by side, 100 apart. */
    @ParameterizedTest
    @CsvSource({"square, river, 100, 0", "hex-pointy, river, 58, 0", "hex-pointy, bridge, 58, 100"})
    void aRiverRunsAlongTheSharedSideAndABridgeCrossesIt(String shape, String kind, int side, int span) {
        ModuleFiles files = Tables.files("maps/m.yaml", """
                grid: {shape: %s, columns: 2, rows: 1, size: 100, naming: a1}
                connection-kinds:
                  open: {}
                  river: {color: "#0000ff", width: 4, drawn: along}
                  bridge: {color: "#ff0000", width: 4, drawn: bridge}
                connections: [{between: [a1, b1], kind: %s}]
                """.formatted(shape, kind));
        BufferedImage image =
                Tables.paint(400, 300, new MapPainter(Tables.read(files).maps().get(0), new Art(files))::paint);
        Rectangle river = Tables.where(image, Color.BLUE::equals);
        assertThat(river.width).isLessThanOrEqualTo(4);
        assertThat(river.height).isBetween(side - 1, side + 5);
        assertThat(Math.max(0, Tables.where(image, Color.RED::equals).width)).isBetween(span, span + 5);
    }
}
