package liege.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SentenceTest {
    @Test
    void onlyTheFirstLetterIsRaisedInAnyScript() {
        assertThat(Words.sentence("úlcera del Norte")).isEqualTo("Úlcera del Norte");
        assertThat(Words.sentence("𐐨𐐨")).isEqualTo("𐐀𐐨");
        assertThat(Words.sentence("")).isEmpty();
    }
}
