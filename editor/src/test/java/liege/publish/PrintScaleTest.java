package liege.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import liege.model.Layout;
import liege.model.Source;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class PrintScaleTest {
    @Test
    void aCardInMillimetresKeepsItsSizeUnlessAWidthIsAskedFor() {
        Layout card = new Layout(
                "", 30 * Layout.MILLIMETRE, 42 * Layout.MILLIMETRE, true, Map.of(), List.of(), Source.of(""));
        assertThat(card.width() * new PrintScale(300, null).unit(card)).isCloseTo(30, Offset.offset(1e-9));
        assertThat(card.width() * new PrintScale(300, 50.0).unit(card)).isCloseTo(50, Offset.offset(1e-9));
    }
}
