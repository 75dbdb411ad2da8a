/* The command line. Options may come before or after the subcommand. */
#include <getopt.h>
#include <inttypes.h>

#include "cli.h"

#define MAX_DIGITS 20

const char *const rule_names[] = {[GO_GROWTH_1_18] = "1.18",
                                  [GO_GROWTH_1_17] = "1.17",
                                  [GO_GROWTH_1_22_POINTERS] = "1.22-pointers",
                                  NULL};
static const char *const format_names[] = {"text", "json", "html", NULL};

static const Command commands[] = {{"map", run_map, map_help},
                                   {"growth", run_growth, growth_help},
                                   {"run", run_program, run_help},
                                   {"slice", run_slice, slice_help},
                                   {"string", run_string, string_help}};

/* Past every character, so that getopt's optopt tells a long option from a short one. */
enum {
    OPTION_HELP = 256,
    OPTION_VERSION,
    OPTION_FORMAT,
    OPTION_SEED,  /* of all that make maps */
    OPTION_FROM,  /* slice's */
    OPTION_RANGE, /* the first of map's */
    OPTION_HINT,
    OPTION_DELETE,
    OPTION_DELETE_FROM,
    OPTION_DO,
    OPTION_WINDOW,
    OPTION_TRACE,
    OPTION_LIMIT,
    OPTION_ELEM_SIZE, /* the first of growth's */
    OPTION_CAP,
    OPTION_TO,
    OPTION_RULE,
    OPTION_END
};

/* In the order of the enumeration. */
static const struct option long_options[] = {
    {"help", no_argument, NULL, OPTION_HELP},
    {"version", no_argument, NULL, OPTION_VERSION},
    {"format", required_argument, NULL, OPTION_FORMAT},
    {"seed", required_argument, NULL, OPTION_SEED},
    {"from", required_argument, NULL, OPTION_FROM},
    {"range", required_argument, NULL, OPTION_RANGE},
    {"hint", required_argument, NULL, OPTION_HINT},
    {"delete", required_argument, NULL, OPTION_DELETE},
    {"delete-from", required_argument, NULL, OPTION_DELETE_FROM},
    {"do", required_argument, NULL, OPTION_DO},
    {"window", required_argument, NULL, OPTION_WINDOW},
    {"trace", no_argument, NULL, OPTION_TRACE},
    {"limit", required_argument, NULL, OPTION_LIMIT},
    {"elem-size", required_argument, NULL, OPTION_ELEM_SIZE},
    {"cap", required_argument, NULL, OPTION_CAP},
    {"to", required_argument, NULL, OPTION_TO},
    {"rule", required_argument, NULL, OPTION_RULE},
    {NULL, 0, NULL, 0}};

static const char *option_name(int option) {
    return long_options[option - OPTION_HELP].name;
}

/* Drops the space around a number, and what parts its thousands. 1,5 and 10,24 stay, and fail. */
static GoStr plain_number(GoStr text) {
    GoStr rest = go_str_trim_space(text), digits = GO_STR("");
    while (rest.len > 4) {
        GoStr head = first_bytes(rest, rest.len - 3);
        int width;
        int32_t mark = go_str_decode_last(head, &width);
        if (mark != ',' && mark != '_' && mark != 0xA0 && mark != 0x202F)
            break;
        digits = GO_CONCAT(message_arena(), go_str_slice(rest, head.len, rest.len), digits);
        rest = first_bytes(head, head.len - width);
        if (digits.len > MAX_DIGITS)
            break;
    }
    return GO_CONCAT(message_arena(), rest, digits);
}

int64_t parse_integer(const char *what, GoStr text, int64_t least, int64_t most) {
    int64_t number;
    if (go_str_atoi(plain_number(text), &number) || number < least || number > most)
        die(STATUS_BAD_INPUT, "%s: %s is not a whole number from %" PRId64 " to %" PRId64, what,
            quoted(text), least, most);
    return number;
}

static int parse_choice(const char *what, GoStr text, const char *const *names, const char *list) {
    for (int i = 0; names[i]; i++)
        if (go_str_equal(text, go_str(names[i])))
            return i;
    die(STATUS_BAD_INPUT, "%s: %s is not %s", what, quoted(text), list);
}

static void add_action(Options *o, ActionKind kind, const char *text) {
    o->actions = Actions_append(o->arena, o->actions, (Action){kind, text});
}

static void set_option(Options *o, int option, const char *argument) {
    GoStr text = go_str(argument);
    switch (option) {
    case OPTION_FORMAT:
        o->format = (Format)parse_choice("--format", text, format_names, "text, json or html");
        break;
    case OPTION_RANGE:
        o->range = parse_integer("--range", text, 0, MAX_KEYS);
        break;
    case OPTION_SEED:
        if (go_str_parse_uint(plain_number(text), 10, 64, &o->seed))
            die(STATUS_BAD_INPUT, "--seed: %s is not a whole number from 0 to %" PRIu64,
                quoted(text), UINT64_MAX);
        o->seeded = true;
        break;
    case OPTION_FROM:
        o->from = parse_integer("--from", text, 1, INT32_MAX);
        break;
    case OPTION_HINT:
        o->hint = parse_integer("--hint", text, 0, MAX_HINT);
        break;
    case OPTION_DELETE:
        add_action(o, ACTION_DELETE, argument);
        break;
    case OPTION_DELETE_FROM:
        add_action(o, ACTION_DELETE_FROM, argument);
        break;
    case OPTION_DO:
        add_action(o, ACTION_DO, argument);
        break;
    case OPTION_WINDOW:
        o->window = parse_integer("--window", text, 1, MAX_KEYS);
        break;
    case OPTION_TRACE:
        o->trace = true;
        break;
    case OPTION_LIMIT:
        o->limit = parse_integer("--limit", text, 1, MAX_LIMIT);
        break;
    case OPTION_ELEM_SIZE:
        o->elem_size = parse_integer("--elem-size", text, 0, (int64_t)GO_MAX_ALLOC_);
        break;
    case OPTION_CAP:
        o->cap = parse_integer("--cap", text, 0, (int64_t)GO_MAX_ALLOC_);
        break;
    case OPTION_TO:
        o->to = parse_integer("--to", text, 1, (int64_t)GO_MAX_ALLOC_);
        break;
    case OPTION_RULE:
        o->rule = (GoGrowth)parse_choice("--rule", text, rule_names, "1.17, 1.18 or 1.22-pointers");
        break;
    default:
        break;
    }
}

GO_NORETURN_ static void die_of_option(int result, const char *argument) {
    if (optopt >= OPTION_HELP)
        die(STATUS_BAD_INPUT, result == ':' ? "--%s needs a value" : "--%s takes no value",
            option_name(optopt));
    char short_form[] = {'-', (char)optopt, '\0'};
    die(STATUS_BAD_INPUT, "unknown option %s; try gobits --help",
        quoted(go_str(optopt ? short_form : argument)));
}

static const Command *find_command(const char *name) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (!strcmp(name, commands[i].name))
            return &commands[i];
    die(STATUS_BAD_INPUT, "unknown command %s: choose run, slice, map, growth or string",
        quoted(go_str(name)));
}

const Command *parse_options(int argc, char **argv, Options *options) {
    *options =
        (Options){.arena = go_arena_new(NULL), .range = -1, .elem_size = 8, .to = 5000, .from = 1};
    bool given[OPTION_END] = {false};
    for (int option; (option = getopt_long(argc, argv, ":h", long_options, NULL)) != -1;) {
        if (option == '?' || option == ':')
            die_of_option(option, argv[optind - 1]);
        given[option == 'h' ? OPTION_HELP : option] = true;
        set_option(options, option, optarg);
    }
    const Command *command = optind < argc ? find_command(argv[optind++]) : NULL;
    if (given[OPTION_HELP] || given[OPTION_VERSION]) {
        const char *help = command ? command->help : main_help;
        fputs(given[OPTION_HELP] ? help : "gobits " GOBITS_VERSION "\n", stdout);
        finish();
    }
    if (!command)
        die(STATUS_BAD_INPUT,
            "no command: choose run, slice, map, growth or string, or try --help");
    for (int option = OPTION_SEED; option < OPTION_END; option++) {
        const char *owner = option == OPTION_SEED       ? "map, run and slice"
                            : option == OPTION_FROM     ? "slice"
                            : option < OPTION_ELEM_SIZE ? "map"
                                                        : "growth";
        if (given[option] && !strstr(owner, command->name))
            die(STATUS_BAD_INPUT, "--%s is an option of %s, not of %s", option_name(option), owner,
                command->name);
    }
    if (optind < argc && command->run != run_growth)
        options->operand = argv[optind++];
    if (optind < argc)
        die(STATUS_BAD_INPUT, "unexpected argument %s; try gobits %s --help",
            quoted(go_str(argv[optind])), command->name);
    return command;
}
