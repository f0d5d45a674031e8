package liege.engine;

import java.util.Map;
import liege.model.Scenario;
import liege.rules.Program;
import liege.rules.Vocabulary;

/** A module under one scenario and one choice of options, compiled. It never changes, and threads may share it. */
record Variant(
        Scenario scenario,
        Map<String, Object> options,
        Catalog catalog,
        Vocabulary vocabulary,
        Program program,
        Opening opening) {
    State deal(Seed seed, boolean watched) {
        return opening.deal(this, seed, watched);
    }
}
