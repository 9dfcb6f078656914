#include "engine/paint/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tablier::paint {
namespace {

std::string path_through(const std::vector<Point>& points) {
  std::string path;
  for (const Point point : points) {
    path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', point.x, point.y);
  }
  return path;
}

}  // namespace

const Spot* Picture::spot(int id) const {
  const auto found = std::ranges::find(spots, id, &Spot::id);
  return found == spots.end() ? nullptr : &*found;
}

void Picture::shape(std::string_view style, std::string path) {
  shapes.push_back({.path = std::move(path), .style = std::string(style)});
}

void Picture::box(std::string_view style, const Box& box, double rounding) {
  const double across = box.width - (2 * rounding);
  const double down = box.height - (2 * rounding);
  const auto corner = [rounding](int right, int below) {
    if (rounding == 0) return std::string();
    return fmt::format("a{0:g} {0:g} 0 0 1 {1:g} {2:g}", rounding, right * rounding,
                       below * rounding);
  };
  shape(style, fmt::format("M{:g} {:g}h{:g}{}v{:g}{}h{:g}{}v{:g}{}z", box.x + rounding, box.y,
                           across, corner(1, 1), down, corner(-1, 1), -across, corner(-1, -1),
                           -down, corner(1, -1)));
}

void Picture::circle(std::string_view style, Point centre, double radius) {
  shape(style, fmt::format("M{0:.1f} {1:.1f}a{2:g} {2:g} 0 0 1 {3:g} 0a{2:g} {2:g} 0 0 1 -{3:g} 0z",
                           centre.x - radius, centre.y, radius, 2 * radius));
}

void Picture::line(std::string_view style, const std::vector<Point>& points) {
  shape(style, path_through(points));
}

void Picture::polygon(std::string_view style, const std::vector<Point>& points) {
  shape(style, path_through(points) + "z");
}

void Picture::framed(std::string_view style, const Box& box, double frame) {
  this->box("frame", box, 22);
  this->box(style, box.grown(-frame), 8);
}

Point on_circle(Point centre, double radius, double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return centre + (Point{std::sin(angle), -std::cos(angle)} * radius);
}

Point in_row(Point centre, int index, int count, double step, double most) {
  if (count > 1) step = std::min(step, most / (count - 1));
  return {centre.x + ((index - ((count - 1) / 2.0)) * step), centre.y};
}

}  // namespace tablier::paint
