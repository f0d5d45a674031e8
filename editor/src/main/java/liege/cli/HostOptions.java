package liege.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import liege.host.HostSettings;
import liege.host.HostedDescription;
import liege.host.Tls;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import liege.yaml.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How a game is served. What is left out stays as the game's folder remembers it. */
@SuppressWarnings("NullAway.Init")
final class HostOptions {
    private static final String PERSON = "person";

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 for this game's last one, or any that is free.")
    @Nullable
    Integer port;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description = "127.0.0.1 by default, which only this machine can reach; 0.0.0.0 for all.")
    @Nullable
    String listen;

    @Option(
            names = "--url",
            paramLabel = "URL",
            description = "Where players reach the host, such as example.org or wss://example.org/liege.")
    @Nullable
    String url;

    @Option(names = "--cert", paramLabel = "FILE", description = "Serves TLS with this PEM or PKCS12 certificate.")
    @Nullable
    Path certificate;

    @Option(
            names = "--key",
            paramLabel = "FILE",
            description = "The PEM private key, if the certificate's file lacks it.")
    @Nullable
    Path key;

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "Its first line opens the PKCS12 file or the key.")
    @Nullable
    Path passwordFile;

    @Option(names = "--no-tls", description = "Stops using the certificate that this game had.")
    boolean noTls;

    @Option(
            names = "--bot",
            paramLabel = "SEAT=BOT",
            description = "Gives a seat to random or search, or back to a person.")
    Map<String, String> bots = new LinkedHashMap<>();

    @Option(names = "--strength", paramLabel = "NAME", description = "How long search thinks: easy, normal or hard.")
    @Nullable
    String strength;

    HostSettings hosting(@Nullable HostedDescription last) throws IOException {
        require(port == null || (port >= 0 && port <= 0xffff), "--port must be from 0 to 65535");
        require(key == null || certificate != null, "--key needs --cert");
        require(!noTls || certificate == null, "--no-tls and --cert cannot go together");
        String password = passwordFile == null
                ? ""
                : TextFile.decode(Files.readAllBytes(passwordFile))
                        .text()
                        .lines()
                        .findFirst()
                        .orElse("");
        HostSettings before = last == null ? HostSettings.LOCAL : last.hosting(password);
        Tls tls = certificate != null ? new Tls(certificate, key, password) : noTls ? null : before.tls();
        require(passwordFile == null || tls != null, "--password-file needs --cert");
        Map<String, BotKind> seated = new LinkedHashMap<>(before.bots());
        bots.forEach((seat, bot) -> {
            require(
                    bot.equals(PERSON) || BotKind.named(bot).isPresent(),
                    FailureMessages.unknown("bot", bot, BotKind.ids()));
            seated.compute(seat, (same, old) -> BotKind.named(bot).orElse(null));
        });
        return new HostSettings(
                Objects.requireNonNullElse(listen, before.listen()),
                Objects.requireNonNullElse(port, before.port()),
                url == null ? before.url() : url.isBlank() ? null : url,
                tls,
                seated,
                before.pace(),
                strength == null ? before.strength() : strength(strength));
    }

    private BotStrength strength(String name) {
        List<String> names = Stream.of(BotStrength.values())
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        require(names.contains(name), FailureMessages.unknown("strength", name, names));
        return BotStrength.values()[names.indexOf(name)];
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }
}
