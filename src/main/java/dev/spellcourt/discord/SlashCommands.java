package dev.spellcourt.discord;

import dev.spellcourt.authoring.SystemDescription;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import org.apache.commons.lang3.StringUtils;

/** The bot's commands. Those for actions are made from the rules' schemas, within Discord's limits. */
final class SlashCommands {
    static final String ODDS = "odds";
    static final String CHARACTER = "character";
    static final String ROLE = "as";
    static final String OWN_DICE = "own-dice";
    static final List<String> TARGETS = List.of("target", "target-2", "target-3");

    private static final int MOST_OPTIONS = 25;
    private static final int MOST_ACTIONS = 90;
    /** Of all the names, descriptions and choices of one command. */
    private static final int MOST_CHARACTERS = 7_500;

    private static final Set<String> TAKEN = Set.of(
            "bind",
            "unbind",
            "join",
            "sheet",
            "waiting",
            ODDS,
            CHARACTER,
            ROLE,
            OWN_DICE,
            "target",
            "target-2",
            "target-3");

    private SlashCommands() {}

    static List<SlashCommandData> everywhere() {
        return Stream.of(
                        Commands.slash("bind", "For the GM: has this channel follow your table.")
                                .addOption(OptionType.STRING, "link", "The GM's link. Nobody else sees it.", true),
                        Commands.slash("unbind", "For the GM: this channel stops following its table."),
                        Commands.slash("join", "Plays your character in this channel.")
                                .addOption(
                                        OptionType.STRING,
                                        "link",
                                        "The link that the GM gave you. Nobody else sees it.",
                                        true),
                        Commands.slash("sheet", "Shows you your sheet.").addOptions(characterOption()),
                        Commands.slash("waiting", "Shows what waits for your dice or your word."))
                .map(command -> command.setContexts(InteractionContextType.GUILD))
                .toList();
    }

    /** The name under which Discord knows an action or an input. */
    static String nameOf(String name) {
        String plain = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT);
        return StringUtils.truncate(
                (TAKEN.contains(plain) ? "the-" : "") + plain.replaceAll("[^\\p{L}\\p{N}_-]", ""),
                CommandData.MAX_NAME_LENGTH);
    }

    static Stream<SystemDescription.OfAction> playable(SystemDescription game) {
        return game.actions().stream().filter(action -> action.forPlayers() && !action.automatic());
    }

    /** Discord has one set of commands for a whole server, so the actions of one name in all its tables share a command. */
    static List<SlashCommandData> of(List<SystemDescription> games) {
        Map<String, List<SystemDescription.OfAction>> byName = games.stream()
                .flatMap(SlashCommands::playable)
                .collect(Collectors.groupingBy(action -> nameOf(action.id()), LinkedHashMap::new, Collectors.toList()));
        List<SlashCommandData> commands = new ArrayList<>();
        SlashCommandData odds = Commands.slash(ODDS, "Shows you the chances of an action.");
        int characters = 0;
        for (Map.Entry<String, List<SystemDescription.OfAction>> action :
                byName.entrySet().stream().limit(MOST_ACTIONS).toList()) {
            commands.add(Commands.slash(
                            action.getKey(), described(action.getValue().get(0).description(), action.getKey()))
                    .addOptions(optionsOf(action.getValue(), true))
                    .addOption(OptionType.BOOLEAN, OWN_DICE, "You throw real dice, and enter their faces."));
            SubcommandData chances =
                    new SubcommandData(action.getKey(), "Its chances.").addOptions(optionsOf(action.getValue(), false));
            characters += chances.getOptions().stream()
                            .mapToInt(option -> option.getName().length()
                                    + option.getDescription().length()
                                    + option.getChoices().stream()
                                            .mapToInt(choice ->
                                                    2 * choice.getName().length())
                                            .sum())
                            .sum()
                    + 50;
            if (!action.getValue().get(0).secret()
                    && odds.getSubcommands().size() < MOST_OPTIONS
                    && characters < MOST_CHARACTERS) {
                odds.addSubcommands(chances);
            }
        }
        return Stream.concat(
                        commands.stream(),
                        Stream.of(odds).filter(any -> !odds.getSubcommands().isEmpty()))
                .toList();
    }

    private static List<OptionData> optionsOf(List<SystemDescription.OfAction> actions, boolean withDescriptions) {
        List<OptionData> fixed = new ArrayList<>();
        List<String> roles = actions.stream()
                .flatMap(action -> action.rolesForPlayers().stream())
                .distinct()
                .toList();
        if (!roles.isEmpty()) {
            TARGETS.forEach(name ->
                    fixed.add(new OptionData(OptionType.STRING, name, "Another character in it.", false, true)));
            fixed.add(withChoices(new OptionData(OptionType.STRING, ROLE, "The part that they play."), roles));
        }
        fixed.add(characterOption());
        Map<String, List<SystemDescription.Input>> inputs = actions.stream()
                .flatMap(action -> action.inputs().stream())
                .collect(Collectors.groupingBy(input -> nameOf(input.name()), LinkedHashMap::new, Collectors.toList()));
        List<OptionData> own = inputs.entrySet().stream()
                .sorted(Comparator.comparing(input -> input.getValue().get(0).forGm()))
                .map(input -> optionOf(input.getKey(), input.getValue(), withDescriptions)
                        .setRequired(input.getValue().stream()
                                        .filter(one -> one.required() && !one.forGm())
                                        .count()
                                == actions.size()))
                .sorted(Comparator.comparing(option -> !option.isRequired()))
                .limit(MOST_OPTIONS - 1L - fixed.size())
                .toList();
        return Stream.concat(own.stream(), fixed.stream()).toList();
    }

    private static OptionData optionOf(String name, List<SystemDescription.Input> alike, boolean withDescription) {
        SystemDescription.Input input = alike.get(0);
        boolean agree = alike.stream()
                .allMatch(other ->
                        other.type().equals(input.type()) && other.choices().equals(input.choices()));
        OptionType type = !agree
                ? OptionType.STRING
                : input.type().equals("integer")
                        ? OptionType.INTEGER
                        : input.type().equals("boolean") ? OptionType.BOOLEAN : OptionType.STRING;
        OptionData option = new OptionData(
                type,
                name,
                described(withDescription ? (input.forGm() ? "GM only. " : "") + input.description() : "", name));
        return type != OptionType.STRING ? option : withChoices(option, agree ? input.choices() : List.of());
    }

    /** Too many choices, or none, are completed as they are typed. */
    private static OptionData withChoices(OptionData option, List<String> choices) {
        boolean fit = !choices.isEmpty()
                && choices.size() <= OptionData.MAX_CHOICES
                && choices.stream()
                        .allMatch(choice -> !choice.isBlank() && choice.length() <= CommandData.MAX_NAME_LENGTH);
        return fit
                ? option.addChoices(choices.stream()
                        .map(choice -> new Command.Choice(choice, choice))
                        .toList())
                : option.setAutoComplete(true);
    }

    private static OptionData characterOption() {
        return new OptionData(OptionType.STRING, CHARACTER, "For the GM: which character.", false, true);
    }

    private static String described(String description, String name) {
        return StringUtils.abbreviate(
                StringUtils.defaultIfBlank(description, name), CommandData.MAX_DESCRIPTION_LENGTH);
    }
}
