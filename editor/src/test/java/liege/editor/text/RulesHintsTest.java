package liege.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import liege.editor.ModuleCopies;
import liege.editor.WindowOpener;
import liege.editor.form.Completions;
import liege.engine.PackReference;
import liege.model.Module;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesHintsTest {
    private static List<String> after(String text) throws IOException {
        Module module = WindowOpener.read(ModuleCopies.ROOT.resolve("editor/src/test/resources/frontier"))
                .module();
        return RulesHints.after(text, "rules/raids.rules", module, PackReference.of(module)).all().stream()
                .map(Completions.Hint::text)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = \"mi|mill",
                "x = piece.fi|fire_power",
                "x = space.neigh|neighbors",
                "x = options.|first",
                "x = turns.pl|played",
                "log \"{piece.fi|fire_power",
                "shuffl|shuffled",
                "on turn_op|turn_options(seat):",
                "needs \"rank|rank-combat",
                "def f(victim): vi|victim",
                "x = nat|nations"
            })
    void whatFitsThePlaceIsOffered(String typed, String wanted) throws IOException {
        assertThat(after(typed)).contains(wanted);
    }

    @Test
    void nothingIsOfferedInACommentOrOnceTheOnlyMatchIsTyped() throws IOException {
        assertThat(after("# pie")).isEmpty();
        assertThat(after("x = piece.fire_power")).isEmpty();
    }
}
