package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import liege.web.club.ClubServer;
import liege.web.club.ClubSettings;
import liege.web.club.Smtp;
import liege.web.page.TablePages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serves many games to browsers and to Liege's players, until it is stopped.")
@SuppressWarnings("NullAway.Init")
final class ServeCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(names = "--dir", required = true, paramLabel = "DIR", description = "Where modules and games are kept.")
    Path dir;

    @Mixin
    ListenOptions listening;

    @Option(
            names = "--smtp",
            paramLabel = "URL",
            description = "Sends mail through smtp://USER@HOST:PORT or smtps://...; an empty one stops that.")
    @Nullable
    String smtp;

    @Option(
            names = "--smtp-password-file",
            paramLabel = "FILE",
            description = "Its first line is that user's password.")
    @Nullable
    Path smtpPasswordFile;

    @Option(names = "--mail-from", paramLabel = "ADDRESS", description = "The address that mail comes from.")
    @Nullable
    String mailFrom;

    @Option(names = "--quiet", description = "Prints no key, as for a service whose output is logged.")
    boolean quiet;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ClubServer server = ClubServer.start(dir, settings(), new TablePages(), console()::tell);
        console().closeOnExit(server);
        try (server) {
            PrintWriter out = spec.commandLine().getOut();
            if (json) {
                out.println(JsonText.of(JsonText.object("url", server.url(), "key", server.key())));
            } else if (!quiet) {
                out.println("keeper  " + server.keeperLink());
                out.println("club    " + server.clubLink());
            }
            out.flush();
            console().tell("serving " + dir + " at " + server.url() + "; Ctrl+C stops, and the same command goes on");
            server.await();
        }
        return 0;
    }

    private ClubSettings settings() throws IOException {
        String password = ListenOptions.firstLine(smtpPasswordFile);
        ClubSettings last = ClubSettings.in(dir, listening.password(), password).orElse(ClubSettings.LOCAL);
        Smtp before = last.mail();
        String server = Objects.requireNonNullElse(smtp, Objects.toString(before, ""));
        listening.require(
                !server.isBlank() || (mailFrom == null && smtpPasswordFile == null),
                "--mail-from and --smtp-password-file need --smtp");
        String from = mailFrom != null ? mailFrom : before == null ? "" : before.from();
        listening.require(server.isBlank() || !from.isEmpty(), "--smtp needs --mail-from");
        Smtp mail = server.isBlank() ? null : Smtp.of(server, from, password);
        listening.require(
                mail == null || mail.server().getUserInfo() == null || smtpPasswordFile != null,
                "the mail server has a user, so it needs --smtp-password-file");
        return ClubSettings.of(listening.over(last.hosting()), mail, Liege.samples());
    }

    private ServerConsole console() {
        return new ServerConsole(spec.commandLine().getErr());
    }
}
