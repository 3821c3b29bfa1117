#include "sudoku/scene/svg.hpp"

#include <cmath>
#include <span>
#include <string>

namespace sudoku::scene {
namespace {

/// To a tenth of a unit, which is finer than any screen or printer shows.
std::string decimal(double value) {
    const long tenths = std::lround(std::abs(value) * 10);
    std::string text = value < 0 && tenths > 0 ? "-" : "";
    text += std::to_string(tenths / 10);
    if (tenths % 10 != 0) text.append(1, '.').append(1, static_cast<char>('0' + tenths % 10));
    return text;
}

std::string coordinates(scene::Point point) {
    return decimal(point.x).append(1, ' ').append(decimal(point.y));
}

std::string path_data(const scene::Path& path) {
    using Kind = scene::Path::Segment::Kind;
    std::string data;
    const auto add = [&](char command, const std::string& operands) { data.append(1, command).append(operands); };
    scene::Point from;
    for (const auto& [kind, to, control] : path.segments) {
        if (kind == Kind::close) {
            add('z', "");
        } else if (kind == Kind::move) {
            add('M', coordinates(to));
        } else if (kind == Kind::curve) {
            add('Q', coordinates(control) + ' ' + coordinates(to));
        } else if (to.y == from.y) {
            add('h', decimal(to.x - from.x));
        } else if (to.x == from.x) {
            add('v', decimal(to.y - from.y));
        } else {
            add('L', coordinates(to));
        }
        from = to;
    }
    return data;
}

std::string_view class_of(Role role) {
    switch (role) {
        case Role::ground: return "ground";
        case Role::line_number: return "numbers";
        case Role::tint: return "tint";
        case Role::strong_tint: return "tint strong-tint";
        case Role::second_tint: return "tint second-tint";
        case Role::candidate: return "candidates";
        case Role::true_candidate: return "on";
        case Role::false_candidate: return "off";
        case Role::removed_candidate: return "gone";
        case Role::strike: return "strike";
        case Role::forcing_arrow: return "strong";
        case Role::barring_arrow: return "weak";
        case Role::arrowhead: return "head";
        case Role::join: return "join";
        case Role::sight_line: return "sight";
        case Role::witness: return "witness";
        case Role::answer: return "answer";
        default: return "";
    }
}

void write_path(html::Writer& out, const scene::Path& path) {
    const std::string data = path_data(path);
    switch (path.role) {
        case Role::cell_line:
            return out.put<R"(<path d="{}" fill="none" stroke="currentColor" stroke-opacity=".5"/>)">(data);
        case Role::wall:
            return out
                .put<R"(<path d="{}" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="square"/>)">(
                    data);
        case Role::shade: return out.put<R"(<path d="{}" fill="currentColor" fill-opacity=".13"/>)">(data);
        case Role::diagonal:
            return out.put<R"(<path d="{}" fill="none" stroke="currentColor" stroke-width="1.5"/>)">(data);
        case Role::cage:
            return out
                .put<R"(<path d="{}" fill="none" stroke="currentColor" stroke-width="1.2" stroke-dasharray="4 3"/>)">(
                    data);
        // A little wider than a module, so that no hairline shows between two rows.
        case Role::qr_code: return out.put<R"(<path d="{}" stroke="#000" stroke-width="1.04"/>)">(data);
        default: return out.put<R"(<path class="{}" d="{}"/>)">(class_of(path.role), data);
    }
}

void open_text_group(html::Writer& out, const scene::Text& text) {
    if (!class_of(text.role).empty())
        return out.put<R"(<g class="{}" font-size="{}">)">(class_of(text.role), text.size);
    constexpr int bold = 600;
    constexpr int light = 300;
    out.put<
        R"(<g fill="currentColor" font-family="Helvetica,Arial,sans-serif" font-size="{}" font-weight="{}" text-anchor="middle">)">(
        text.size, text.role == Role::solved_digit ? light : bold);
}

}  // namespace

void write_shapes(html::Writer& out, const scene::Scene& scene) {
    // Texts of one look in a row share a group.
    const scene::Text* group = nullptr;
    for (const scene::Shape& shape : scene.shapes) {
        const auto* text = std::get_if<scene::Text>(&shape);
        if (group != nullptr && (text == nullptr || text->role != group->role || text->size != group->size)) {
            out.put<"</g>">();
            group = nullptr;
        }
        if (text != nullptr) {
            if (group == nullptr) open_text_group(out, *text);
            group = text;
            out.put<R"(<text x="{}" y="{}">{}</text>)">(decimal(text->anchor.x), decimal(text->anchor.y), text->text);
        } else if (const auto* circle = std::get_if<scene::Circle>(&shape)) {
            out.put<R"(<circle class="{}" cx="{}" cy="{}" r="{}"/>)">(
                class_of(circle->role), decimal(circle->centre.x), decimal(circle->centre.y), decimal(circle->radius));
        } else {
            write_path(out, std::get<scene::Path>(shape));
        }
    }
    if (group != nullptr) out.put<"</g>">();
}

void write_svg(html::Writer& out, const scene::Scene& scene, std::string_view label, std::string_view css_class) {
    const std::string view =
        coordinates(scene.bounds.corner) + ' ' + coordinates({scene.bounds.width, scene.bounds.height});
    if (label.empty()) {
        out.put<R"(<svg viewBox="{}" aria-hidden="true">)">(view);
    } else if (css_class.empty()) {
        out.put<R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}" role="img" aria-label="{}">)">(view, label);
    } else {
        out.put<R"(<svg class="{}" viewBox="{}" role="img" aria-label="{}">)">(css_class, view, label);
    }
    write_shapes(out, scene);
    out.put<"</svg>">();
}

}  // namespace sudoku::scene
