package liege.engine;

import java.util.Map;
import liege.model.Scenario;
import liege.rules.run.Program;
import liege.rules.run.Vocabulary;
import liege.rules.type.Variable;

/** A module under one scenario and one choice of options, compiled. It never changes, and threads may share it. */
record CompiledVariant(
        Scenario scenario,
        Map<String, Object> options,
        ModuleIndex catalog,
        Vocabulary vocabulary,
        Program program,
        ScenarioLayout opening) {
    State deal(Seed seed, boolean watched) {
        return opening.deal(this, seed, watched);
    }

    /** The variable behind {@code player()}, which is the engine's first. */
    Variable player() {
        return program.variables().stream()
                .filter(variable -> variable.name().equals("_player"))
                .findFirst()
                .orElseThrow();
    }
}
