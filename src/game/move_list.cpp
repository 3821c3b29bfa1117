#include "sudoku/game/move_list.hpp"

#include <array>

namespace sudoku::game {
namespace {

constexpr char list_version = '1';
constexpr std::size_t move_width = 3;
constexpr char placement_tag = 'A';
constexpr std::string_view base64url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int radix = 64;

constexpr auto sextets = [] {
    std::array<int, 256> table{};
    table.fill(-1);
    for (int value = 0; value < radix; ++value) table[static_cast<unsigned char>(base64url[value])] = value;
    return table;
}();

std::optional<Move> decode_move(std::string_view text) {
    const int high = sextets[static_cast<unsigned char>(text[1])];
    const int low = sextets[static_cast<unsigned char>(text[2])];
    if (text[0] != placement_tag || high < 0 || low < 0) return std::nullopt;
    const int code = high * radix + low;
    return Move{code / max_size, code % max_size + 1};
}

std::optional<ReplayFault> play_list(Game& game, std::string_view list) {
    using Kind = ReplayFault::Kind;
    if (list.empty()) return std::nullopt;
    if (list.front() != list_version) return ReplayFault{Kind::unknown_version};
    list.remove_prefix(1);
    const bool too_long = list.size() > max_moves * move_width;
    for (std::size_t number = 1; !list.empty() && number <= max_moves; ++number) {
        if (list.size() < move_width) return ReplayFault{Kind::cut_short, number};
        const std::optional<Move> move = decode_move(list);
        if (!move || !game.play(*move).legal()) {
            if (too_long) break;
            return ReplayFault{move ? Kind::illegal_move : Kind::unreadable_move, number};
        }
        list.remove_prefix(move_width);
    }
    if (too_long) return ReplayFault{Kind::too_long};
    return std::nullopt;
}

}  // namespace

std::string encode_moves(std::span<const Move> moves) {
    if (moves.empty()) return {};
    std::string text(1, list_version);
    text.reserve(1 + moves.size() * move_width);
    for (const Move& move : moves) {
        const int code = move.cell * max_size + move.digit - 1;
        text += placement_tag;
        text += base64url[code / radix];
        text += base64url[code % radix];
    }
    return text;
}

Replay replay(const Grid& puzzle, std::string_view encoded_moves) {
    Replay result{Game(puzzle), std::nullopt};
    result.fault = play_list(result.game, encoded_moves);
    return result;
}

}  // namespace sudoku::game
