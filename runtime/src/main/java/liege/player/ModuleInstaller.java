package liege.player;

import java.awt.Window;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import liege.library.InstalledModules;
import liege.load.Loaded;
import liege.model.Module;
import liege.text.Words;
import liege.ui.BackgroundWork;
import liege.ui.Dialogs;
import liege.ui.FileChooser;

/** Puts a module or an add-on in the library, or says why not. */
public record ModuleInstaller(Window near, InstalledModules modules) {
    private static final Words WORDS = Words.of(ModuleInstaller.class);

    private record Examined(Loaded loaded, boolean clashes) {}

    public static Optional<Path> choose(Window near) {
        return new FileChooser()
                .titled(WORDS.say("Choose a .liege file, or the folder of a module or add-on"))
                .filesAndFolders()
                .showing(WORDS.say("Liege modules"), "liege", "yaml")
                .open(near);
    }

    /** {@code done} is given the module, or nothing if it was refused. */
    public void install(Path source, Consumer<Optional<Module>> done) {
        Consumer<Throwable> failed = failure -> {
            Dialogs.complain(
                    near, WORDS.say("{0} was not installed.", source.getFileName()) + "\n" + Dialogs.cause(failure));
            done.accept(Optional.empty());
        };
        BackgroundWork.await(
                near,
                WORDS.say("Checking the module…"),
                () -> {
                    Loaded loaded = modules.examine(source);
                    return new Examined(loaded, modules.clashes(loaded));
                },
                examined -> {
                    Module module = examined.loaded().module();
                    String question = WORDS.say(
                            "The library has another {0} that is also called version {1}. Replace it? Games already begun keep their own rules.",
                            module.title(), module.version());
                    if (examined.clashes() && !Dialogs.confirm(near, question, WORDS.say("Replace"))) {
                        done.accept(Optional.empty());
                        return;
                    }
                    BackgroundWork.await(
                            near,
                            WORDS.say("Installing…"),
                            () -> modules.install(examined.loaded()),
                            file -> done.accept(Optional.of(module)),
                            failed);
                },
                failed);
    }
}
