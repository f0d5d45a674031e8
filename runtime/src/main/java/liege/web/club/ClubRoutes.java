package liege.web.club;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import liege.engine.Game;
import liege.engine.Refusal;
import liege.engine.Seed;
import liege.host.GamePath;
import liege.host.HostSettings;
import liege.host.HostedGame;
import liege.host.HostedSite;
import liege.host.RateLimit;
import liege.host.WebReply;
import liege.host.WebRequest;
import liege.library.InstalledModule;
import liege.library.LibraryFolders;
import liege.model.Module;
import org.jspecify.annotations.Nullable;

/** The pages and the API of a server of many games. Each request's key is checked before its body is read. */
final class ClubRoutes implements HostedSite {
    /** Games that members can start at once; then one a minute. */
    static final int MOST_STARTS = 30;

    private static final Pattern API = Pattern.compile("/api/([a-z]+)(?:/([^/]+))?(?:/([a-z]+))?/?$");
    private static final Pattern PAGE = Pattern.compile("/(keeper|club|join|mail|)$");

    private final Path dir;
    private final ServerFile keys;
    private final ClubModules modules;
    private final ClubSeats seats;
    private final StoredGames games;
    private final ClubLinks links;
    private final TurnMail mail;
    private final RateLimit starts = new RateLimit(MOST_STARTS, 1 / 60.0);
    private final Semaphore uploads = new Semaphore(2);

    private interface Uploaded {
        JsonNode use(Path file) throws IOException, ClubRefusal;
    }

    ClubRoutes(Path dir, ServerFile keys, ClubModules modules, ClubSeats seats, TurnMail mail) {
        this.dir = dir;
        this.keys = keys;
        this.modules = modules;
        this.seats = seats;
        this.mail = mail;
        games = seats.games();
        links = seats.links();
    }

    @Override
    public @Nullable Path folder(String id) {
        return games.find(id);
    }

    @Override
    public HostedGame game(String id) throws IOException {
        return seats.open().get(id);
    }

    @Override
    public @Nullable WebReply answer(WebRequest request) throws IOException {
        Matcher api = API.matcher(request.path());
        if (!api.find()) {
            Matcher page = PAGE.matcher(request.path());
            return request.method().equals("GET") && page.find() ? WebReply.resource("club/club.html") : null;
        }
        String id = Objects.toString(api.group(2), "");
        String route = request.method() + " " + api.group(1) + (id.isEmpty() ? "" : "/ID")
                + (api.group(3) == null ? "" : "/" + api.group(3));
        try {
            JsonNode reply = forPlayers(route, id, request);
            reply = reply != null ? reply : forMembers(route, id, request);
            reply = reply != null ? reply : forTheKeeper(route, id, request);
            return reply == null ? null : WebReply.json(reply);
        } catch (ClubRefusal refusal) {
            return refusal.reply(request.language());
        }
    }

    @Override
    public @Nullable WebReply answer(WebRequest request, GamePath path, @Nullable String seat) throws IOException {
        if (seat == null) {
            return null;
        }
        String game = path.id();
        try {
            return switch (request.method() + " " + path.rest()) {
                case "GET api/mail" -> WebReply.json(mail.describe(game, seat, path.token()));
                case "POST api/mail" -> {
                    String address =
                            ClubJson.text(ClubJson.body(request), "address").strip();
                    mail.ask(game, seat, path.token(), address, request.language(), seats.status(game));
                    yield WebReply.json(mail.describe(game, seat, path.token()));
                }
                case "POST api/release" -> WebReply.json(seats.release(game, seat));
                default -> null;
            };
        } catch (ClubRefusal refusal) {
            return refusal.reply(request.language());
        }
    }

    /** With a key of one game. */
    private @Nullable JsonNode forPlayers(String route, String id, WebRequest request) throws IOException, ClubRefusal {
        switch (route) {
            case "GET games/ID/seats" -> {
                return seats.describe(id, request.key(), request.language())
                        .setAll(ClubSeats.shared(links.join(id, request.key())));
            }
            case "POST games/ID/seats" -> {
                require(games.sheet(id).admits(request.key()));
                JsonNode body = ClubJson.body(request);
                return seats.claim(id, request.key(), ClubJson.text(body, "seat"), ClubJson.text(body, "name"));
            }
            case "POST games/ID/confirm", "POST games/ID/stop" -> {
                mail.answer(id, request.query().getOrDefault("key", request.key()), route.endsWith("confirm"));
                return done();
            }
            default -> {
                return null;
            }
        }
    }

    private @Nullable JsonNode forMembers(String route, String id, WebRequest request) throws IOException, ClubRefusal {
        boolean keeper = SecretKeys.opens(request.key(), keys.keeperKey);
        require(keeper || SecretKeys.opens(request.key(), keys.clubKey));
        return switch (route) {
            case "GET modules" -> listModules();
            case "GET modules/ID" ->
                modules.use(id, request.query().getOrDefault("version", ""), (rules, packed) -> {
                    try {
                        Game trial = rules.start(null, Map.of(), Seed.of(0));
                        return GameOffer.of(rules.module(), !HostedGame.hasNoRules(trial), request.language());
                    } catch (Refusal refusal) {
                        throw ClubRefusal.because(refusal);
                    }
                });
            case "POST games" -> {
                GameOrder order = GameOrder.of(ClubJson.body(request));
                if (!keeper && !starts.take()) {
                    throw new ClubRefusal(429, "too many games have been started; try again in a minute");
                }
                yield started(
                        modules.use(order.module(), order.version(), (rules, packed) -> {
                            Game game = order.start(rules);
                            HostSettings bots = order.bots(game);
                            if (!keeper
                                    && bots.bots().size()
                                            == game.module().seats().size()) {
                                throw new ClubRefusal(400, "at least one seat must be a person's");
                            }
                            return games.add(game, packed, bots);
                        }),
                        keeper);
            }
            default -> null;
        };
    }

    private @Nullable JsonNode forTheKeeper(String route, String id, WebRequest request)
            throws IOException, ClubRefusal {
        require(SecretKeys.opens(request.key(), keys.keeperKey));
        return switch (route) {
            case "POST modules" ->
                upload(request, file -> {
                    Module module = modules.install(file);
                    return ClubJson.object().put("id", module.id()).put("version", module.version());
                });
            case "DELETE modules/ID" -> {
                modules.remove(id, request.query().getOrDefault("version", ""));
                yield done();
            }
            case "POST saves" -> {
                GameOrder order = GameOrder.of(order(request));
                yield upload(request, file -> {
                    Game game = modules.resume(file);
                    return started(games.add(game, null, order.bots(game)), true);
                });
            }
            case "GET games" -> listGames(request.language());
            case "GET games/ID" -> seats.invitations(id);
            case "DELETE games/ID" -> {
                Path folder = games.forget(id);
                seats.open().close(id);
                LibraryFolders.delete(folder);
                yield done();
            }
            case "POST games/ID/release" -> seats.release(id, ClubJson.text(ClubJson.body(request), "seat"));
            case "POST games/ID/webhook" -> {
                String url = ClubJson.text(ClubJson.body(request), "url").strip();
                Webhook hook = url.isEmpty() ? null : Webhook.of(url, request.language());
                yield games.change(id, sheet -> {
                    sheet.webhook = hook;
                    return done();
                });
            }
            case "GET club" -> ClubSeats.shared(links.club(keys.clubKey));
            case "POST club" -> {
                keys.clubKey = SecretKeys.fresh();
                keys.write(dir);
                yield ClubSeats.shared(links.club(keys.clubKey));
            }
            default -> null;
        };
    }

    /** A save is the body, so its bots come in the query. */
    private static JsonNode order(WebRequest request) throws ClubRefusal {
        try {
            return ClubJson.parse(request.query().getOrDefault("with", "{}").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new ClubRefusal(400, "the field {0} must be an object", "with");
        }
    }

    private static void require(boolean admitted) throws ClubRefusal {
        if (!admitted) {
            throw ClubRefusal.wrongKey();
        }
    }

    private static ObjectNode done() {
        return ClubJson.object().put("ok", true);
    }

    private JsonNode upload(WebRequest request, Uploaded uploaded) throws IOException, ClubRefusal {
        if (!uploads.tryAcquire()) {
            throw new ClubRefusal(429, "other files are arriving; try again when they have");
        }
        try (Upload upload = Upload.of(request, dir)) {
            return uploaded.use(upload.file());
        } finally {
            uploads.release();
        }
    }

    /** A member gets only the link from which seats are claimed. */
    private JsonNode started(String id, boolean keeper) throws IOException, ClubRefusal {
        game(id);
        return (keeper ? seats.invitations(id) : ClubJson.object())
                .put("id", id)
                .put("join", links.join(id, games.sheet(id).key));
    }

    private JsonNode listModules() {
        ObjectNode reply = ClubJson.object();
        ArrayNode all = reply.putArray("modules");
        for (InstalledModule module : modules.list()) {
            all.addObject()
                    .put("id", module.id())
                    .put("version", module.version())
                    .put("title", module.title())
                    .put("base", module.base());
        }
        return reply;
    }

    /** A game that cannot be read is listed by its id, so that it can be removed. */
    private JsonNode listGames(String language) {
        ObjectNode reply = ClubJson.object();
        ArrayNode all = reply.putArray("games");
        for (String id : games.ids()) {
            try {
                GameSheet sheet = games.sheet(id);
                all.add(seats.describe(id, sheet.key, language).put("webhook", Objects.toString(sheet.webhook, null)));
            } catch (IOException damaged) {
                all.addObject().put("id", id).put("error", damaged.getMessage());
            } catch (ClubRefusal removed) {
                continue;
            }
        }
        return reply;
    }
}
