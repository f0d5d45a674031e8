package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.List;
import liege.check.Examples;
import liege.check.ModuleReader;
import liege.editor.refactor.Mentions;
import liege.editor.session.EditorSession;
import liege.editor.widget.BulletList;
import liege.lab.ExampleRunner;
import liege.load.Loaded;
import liege.model.Example;
import liege.model.Problem;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.MenuCommand;
import liege.yaml.ModuleFiles;

/** What came of playing a module's worked examples. An error in the module is a failure too. */
public record ExampleCheck(int played, List<Problem> failures) {
    /** Plays those of the files whose paths start so. It is not for the event thread. */
    static ExampleCheck of(ModuleFiles files, String path) {
        Loaded loaded = Loaded.from(files);
        if (loaded.rules().isEmpty()) {
            return new ExampleCheck(0, Mentions.errors(loaded).toList());
        }
        Examples read = ModuleReader.examples(files);
        List<Problem> failures = new ArrayList<>(read.problems().stream()
                .filter(problem -> problem.isError() && problem.source().file().startsWith(path))
                .toList());
        List<Example> chosen = read.examples().stream()
                .filter(example -> failures.isEmpty() && example.source().file().startsWith(path))
                .toList();
        ExampleRunner runner = new ExampleRunner(loaded.rules().get());
        chosen.forEach(example -> failures.addAll(runner.run(example)));
        return new ExampleCheck(chosen.size(), failures);
    }

    public static MenuCommand command(EditorSession session) {
        String title = say("Play the worked examples");
        return new MenuCommand("play-examples", title, () -> {
            session.finishTyping();
            ModuleFiles files = session.document().draft().files();
            BackgroundWork.run(session.window(), title, () -> of(files, ""), check -> {
                if (!check.failures().isEmpty()) {
                    Dialogs.tell(
                            session.window(),
                            title,
                            BulletList.of(
                                            say("These do not hold:"),
                                            check.failures().stream()
                                                    .map(Problem::message)
                                                    .toList())
                                    .strip());
                } else {
                    session.tell(
                            check.played() == 0
                                    ? say("There are none yet. A test game can keep its position as one.")
                                    : say("Examples played: {0}. All hold.", check.played()));
                }
            });
        });
    }
}
