package liege.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import liege.Games;
import liege.load.Loaded;
import liege.model.Layout;
import liege.model.Problem;
import org.junit.jupiter.api.Test;

class UnitSymbolTest {
    private static Loaded load(String element) {
        String manifest = Games.MANIFEST.replace("[foot, horse]", "{foot: {}, horse: {}, cavalry: {name: Caballería}}");
        return Games.load(
                "def game():\n    tie(\"over\")\n",
                "module.yaml",
                manifest,
                "layouts/unit.yaml",
                "size: [60, 48]\nelements:\n  - " + element,
                "pieces/army.yaml",
                "layout: unit\npieces: {hussar: {arm: cavalry}}",
                "scenarios/main.yaml",
                "");
    }

    private static int drawn(String arm, String echelon) {
        Loaded loaded = load("{unit: " + arm + ", echelon: " + echelon + ", in: [4, 4, 52, 40]}");
        assertThat(loaded.problems()).isEmpty();
        PiecePainter painter = new PiecePainter(loaded.module(), new Art(loaded.files()));
        return Arrays.hashCode(Tables.pixels(Tables.paint(
                60, 48, g -> painter.paint(g, painter.front("hussar", null), new Rectangle2D.Double(0, 0, 60, 48)))));
    }

    @Test
    void everyArmAndEchelonLooksDifferent() {
        assertThat(Layout.Unit.ARMS.stream().map(arm -> drawn(arm, "corps"))).doesNotHaveDuplicates();
        assertThat(Layout.Unit.ECHELONS.stream().map(echelon -> drawn("blank", echelon)))
                .doesNotHaveDuplicates();
    }

    @Test
    void anAttributeChoosesTheArmByItsIdAndNotItsName() {
        assertThat(drawn("\"{arm}\"", "corps")).isEqualTo(drawn("cavalry", "corps"));
    }

    @Test
    void aMisspeltArmIsAProblem() {
        assertThat(load("{unit: infantri}").problems())
                .extracting(Problem::message)
                .containsExactly("no unit symbol \"infantri\"; did you mean \"infantry\"?");
    }
}
