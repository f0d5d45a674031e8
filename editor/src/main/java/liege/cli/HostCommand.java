package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Rules;
import liege.engine.SaveFile;
import liege.engine.Seed;
import liege.host.Host;
import liege.host.HostSettings;
import liege.host.HostedDescription;
import liege.host.Invitation;
import liege.library.InstalledModules;
import liege.load.Resumed;
import liege.load.UserFolders;
import liege.model.Seat;
import liege.web.page.TablePages;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "host", description = "Hosts a game for players elsewhere, until it is stopped.")
@SuppressWarnings("NullAway.Init")
final class HostCommand implements Callable<Integer> {
    private static final String SPECTATORS = "spectators";

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "MODULE|SAVE",
            arity = "0..1",
            description = "What to start from. It is not needed once DIR holds a game.")
    @Nullable
    Path source;

    @Option(
            names = "--dir",
            required = true,
            paramLabel = "DIR",
            description = "Where the game is kept, and resumed from.")
    Path dir;

    @Option(names = "--scenario", paramLabel = "ID", description = "The scenario; the main one by default.")
    @Nullable
    String scenario;

    @Option(names = "--option", paramLabel = "KEY=VALUE", description = "Sets one of the module's options.")
    Map<String, String> options = new LinkedHashMap<>();

    @Mixin
    HostOptions serving;

    @Option(names = "--invitations", description = "Only prints the invitations.")
    boolean list;

    @Option(
            names = "--revoke",
            paramLabel = "SEAT",
            description = "Only replaces the invitation of a seat, or of the spectators, even while the host runs.")
    List<String> revoked = new ArrayList<>();

    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Only writes the game as a save, which holds every secret.")
    @Nullable
    Path save;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException, Refusal, InterruptedException {
        HostedDescription last = HostedDescription.in(dir).orElse(null);
        if (list || !revoked.isEmpty() || save != null) {
            if (last == null) {
                throw new IOException(dir + " holds no hosted game");
            }
            manage(last);
            return 0;
        }
        Host host = open(last, serving.hosting(last));
        console().closeOnExit(host);
        try (host) {
            print(host.invitations(), host.spectators());
            console().tell("hosting in " + dir + "; Ctrl+C stops, and the same command goes on with the game");
            host.await();
        }
        return 0;
    }

    private Host open(@Nullable HostedDescription last, HostSettings hosting) throws IOException, Refusal {
        if (HostedDescription.hasGame(dir)) {
            if (last != null) {
                requireSameGame(last);
            }
            Host host = Host.resume(dir, hosting, console()::tell, new TablePages());
            console().tell("going on with the game in " + dir + ", under the module and options that it started with");
            return host;
        } else if (source == null) {
            throw new ParameterException(spec.commandLine(), dir + " holds no hosted game, so name a MODULE or a SAVE");
        }
        Game game = game(source);
        List<String> seats = game.module().seats().stream().map(Seat::id).toList();
        serving.bots
                .keySet()
                .forEach(seat -> serving.require(seats.contains(seat), FailureMessages.unknown("seat", seat, seats)));
        return Host.start(game, dir, hosting, console()::tell, new TablePages());
    }

    private Game game(Path from) throws IOException, Refusal {
        if (SaveFile.isSave(from)) {
            serving.require(scenario == null && options.isEmpty(), "a saved game has its own scenario and options");
            Resumed resumed = InstalledModules.in(UserFolders.usual()).resume(from);
            if (resumed.notice() != null) {
                console().tell(resumed.notice());
            }
            return resumed.game();
        }
        Rules rules = GameOptions.rulesOf(from, spec.commandLine().getErr());
        try {
            rules.require(scenario, options);
        } catch (Refusal refusal) {
            throw new ParameterException(spec.commandLine(), refusal.reason());
        }
        return rules.start(scenario, options, Seed.random());
    }

    /** A module that has since been moved or broken is no obstacle, as the folder has its own copy. */
    private void requireSameGame(HostedDescription last) throws IOException {
        String other = scenario != null && !scenario.equals(last.scenario()) ? "the scenario " + scenario : null;
        if (source != null && Files.exists(source)) {
            Reading named = ModuleReader.read(
                    SaveFile.isSave(source) ? SaveFile.read(source).module() : ModuleFiles.open(source));
            other = named.idsKnown() && !named.module().id().equals(last.module()) ? source.toString() : other;
        }
        if (other != null) {
            throw new IOException(dir + " holds a game of " + last.title() + ", scenario " + last.scenario()
                    + "; to host " + other + ", choose another --dir");
        }
    }

    private void manage(HostedDescription hosted) throws IOException {
        List<String> known = new ArrayList<>(hosted.invitations().keySet());
        boolean seatSoNamed = known.contains(SPECTATORS);
        known.add(SPECTATORS);
        revoked.forEach(
                seat -> serving.require(known.contains(seat), FailureMessages.unknown("invitation", seat, known)));
        for (String seat : revoked) {
            if (seat.equals(SPECTATORS)) {
                hosted.revoke(null);
            }
            if (!seat.equals(SPECTATORS) || seatSoNamed) {
                hosted.revoke(seat);
            }
        }
        if (save != null) {
            hosted.game().save(save);
        }
        if (list || !revoked.isEmpty()) {
            print(hosted.invitations(), hosted.spectators());
        }
    }

    private void print(Map<String, String> invitations, String spectators) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            Map<String, String> pages = new LinkedHashMap<>(invitations);
            pages.replaceAll((seat, invitation) -> Invitation.page(invitation));
            out.println(
                    JsonText.of(JsonText.object("invitations", invitations, SPECTATORS, spectators, "pages", pages)));
        } else {
            int width = invitations.keySet().stream().mapToInt(String::length).reduce(SPECTATORS.length(), Math::max);
            String row = "%-" + width + "s  %s  %s%n";
            invitations.forEach((seat, invitation) -> out.printf(row, seat, invitation, Invitation.page(invitation)));
            out.printf(row, SPECTATORS, spectators, Invitation.page(spectators));
        }
        out.flush();
    }

    private ServerConsole console() {
        return new ServerConsole(spec.commandLine().getErr());
    }
}
