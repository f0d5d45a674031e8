package liege.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import liege.host.HostSettings;
import liege.host.HostedDescription;
import liege.lab.BotKind;
import liege.lab.BotStrength;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a game is served. What is left out stays as the game's folder remembers it. */
@SuppressWarnings("NullAway.Init")
final class HostOptions {
    private static final String PERSON = "person";

    @Mixin
    ListenOptions listening;

    @Option(
            names = "--bot",
            paramLabel = "SEAT=BOT",
            description = "Gives a seat to random or search, or back to a person.")
    Map<String, String> bots = new LinkedHashMap<>();

    @Option(names = "--strength", paramLabel = "NAME", description = "How long search thinks: easy, normal or hard.")
    @Nullable
    String strength;

    @Option(
            names = "--hints",
            negatable = true,
            description = "Lets every player ask what the bot would do, or stops that.")
    @Nullable
    Boolean hints;

    HostSettings hosting(@Nullable HostedDescription last) throws IOException {
        HostSettings before = listening.over(last == null ? HostSettings.LOCAL : last.hosting(listening.password()));
        Map<String, BotKind> seated = new LinkedHashMap<>(before.bots());
        bots.forEach((seat, bot) -> {
            require(
                    bot.equals(PERSON) || BotKind.named(bot).isPresent(),
                    FailureMessages.unknown("bot", bot, BotKind.ids()));
            seated.compute(seat, (same, old) -> BotKind.named(bot).orElse(null));
        });
        return before.seating(seated, before.pace())
                .thinking(strength == null ? before.strength() : strength(strength))
                .hinting(hints == null ? before.hints() : hints);
    }

    private BotStrength strength(String name) {
        List<String> names = Stream.of(BotStrength.values())
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
        require(names.contains(name), FailureMessages.unknown("strength", name, names));
        return BotStrength.values()[names.indexOf(name)];
    }

    void require(boolean holds, String otherwise) {
        listening.require(holds, otherwise);
    }
}
