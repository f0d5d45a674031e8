package liege.editor.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import liege.editor.ModuleCopies;
import liege.rules.type.Type;
import liege.yaml.ModuleFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaFieldTest {
    static final List<Type.Name> NAMES = List.of(
            new Type.Name("unit", Type.PIECE),
            new Type.Name("firing", new Type.ListOf(Type.PIECE)),
            new Type.Name("attacking", Type.Basic.BOOL),
            new Type.Name("link", new Type.Id("link")),
            new Type.Name("target", new Type.Id("space")));

    private static FormulaTrial.Outcome trial(Type result, String formula, Map<String, String> chosen)
            throws IOException {
        return new FormulaTrial(
                        ModuleFiles.open(ModuleCopies.CARD_DRIVEN),
                        "main",
                        new FieldInput.Formula(NAMES, result, "", true),
                        formula,
                        chosen)
                .run();
    }

    @Test
    void theRulesThemselvesGiveTheValueForAnExample() throws IOException {
        assertThat(trial(
                                Type.INT,
                                "= unit.strength + link.end.value if attacking and player() == \"duchy\" else 0",
                                Map.of("unit", "guard", "link", "saltpans"))
                        .value())
                .isEqualTo("7");
        assertThat(trial(Type.Basic.BOOL, "= target.terrain == \"hills\"", Map.of("target", "corrie"))
                        .sentence())
                .isEqualTo("For Corrie: yes");
    }

    @Test
    void aMistakeIsNamed() throws IOException {
        FormulaTrial.Outcome outcome = trial(Type.INT, "= unit.strenght", Map.of());
        assertThat(outcome.mistaken()).isTrue();
        assertThat(outcome.sentence()).contains("strength");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "= (unit.loss + 1) * 2 - -3",
                "= 1 - (2 - unit.loss)",
                "= \"heavy\" if any(u.size == \"army\" for u in firing) or not attacking else \"light\"",
                "= 2 if (a or b) and len([u for u in firing if u.loss]) >= 2 else 1"
            })
    void theBuilderGivesBackAFormulaThatWasNotTouched(String formula) {
        assertThat(FormulaDraft.read(formula, false).orElseThrow().formula()).isEqualTo(formula);
    }

    @ParameterizedTest
    @ValueSource(strings = {"= firing[0].owner", "= unit.", "= 'a \"b\"'"})
    void theBuilderTakesNoFormulaOfWhichItWouldLoseAPart(String formula) {
        assertThat(FormulaDraft.read(formula, false)).isEmpty();
    }
}
