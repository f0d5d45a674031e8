package liege.rules;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import liege.model.Problem;
import liege.model.RulesFile;
import liege.model.Source;
import liege.model.Value;
import liege.rules.check.Checker;
import liege.rules.check.Coverage;
import liege.rules.check.ProgramAnalysis;
import liege.rules.check.Routine;
import liege.rules.check.UsageSurvey;
import liege.rules.emit.Assembler;
import liege.rules.run.Program;
import liege.rules.run.Vocabulary;
import liege.rules.syntax.Parser;
import liege.rules.type.RuleMistake;
import liege.rules.type.Script;

/** Takes rules from their text to a {@link Program}, or to their problems. */
public final class RulesCompiler {
    private RulesCompiler() {}

    /**
     * Checks the scripts and, if they have no errors, compiles them.
     *
     * @param variables the scenario's starting values
     * @param machine a lookup in the class that extends {@link liege.rules.run.Machine}; the generated class joins its package
     */
    public static Optional<Program> compile(
            List<Script> scripts,
            Vocabulary vocabulary,
            Value.Entries variables,
            MethodHandles.Lookup machine,
            Coverage coverage,
            List<Problem> problems) {
        List<Problem> found = new ArrayList<>();
        try {
            Checker checker = new Checker(vocabulary, found);
            checker.coverage = coverage;
            Map<String, Routine> entries = checker.check(scripts, variables);
            if (found.stream().noneMatch(Problem::isError)) {
                coverage.survey(entries);
                List<Routine> routines = ProgramAnalysis.of(entries.values(), found);
                if (found.stream().noneMatch(Problem::isError)) {
                    UsageSurvey survey = new UsageSurvey(checker, entries);
                    survey.warnOfUnread();
                    return Optional.of(
                            new Assembler(machine).assemble(routines, entries, checker, survey.usage(routines)));
                }
            }
        } catch (RuleMistake mistake) {
            found.add(mistake.problem());
        } catch (StackOverflowError | Checker.Exhausted e) {
            found.add(givenUp(e).problem());
        } finally {
            found.stream().distinct().forEach(problems::add);
        }
        return Optional.empty();
    }

    /** Checks only what the YAML gives the rules, which is much quicker than compiling them. */
    public static void checkSettings(
            List<Script> scripts, Vocabulary vocabulary, Value.Entries variables, List<Problem> problems) {
        Checker checker = new Checker(vocabulary, problems);
        checker.attempt(() -> {
            if (checker.declare(scripts, variables)) {
                checkWritten(checker);
            }
        });
    }

    private static void checkWritten(Checker checker) {
        try {
            checker.checkWritten();
        } catch (StackOverflowError | Checker.Exhausted e) {
            throw givenUp(e);
        }
    }

    private static RuleMistake givenUp(Throwable cause) {
        return new RuleMistake(
                Source.of("module.yaml"), Objects.requireNonNullElse(cause.getMessage(), Checker.tooLarge()));
    }

    /** Finds only what can be found without knowing the module. */
    public static void checkSyntax(RulesFile file, List<Problem> problems) {
        Parser.parse(file, problems);
    }
}
