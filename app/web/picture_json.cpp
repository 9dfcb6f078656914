#include "app/web/picture_json.hpp"

#include <cmath>

#include "engine/support/json.hpp"

namespace tablier::web {
namespace {

double tenths(double length) { return std::round(length * 10) / 10; }

Json box_json(const paint::Box& box) { return {box.x, box.y, box.width, box.height}; }

template <class Item, class Write>
Json list_json(const std::vector<Item>& items, const Write& write) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(write(item));
  return list;
}

Json shape_json(const paint::Shape& shape) {
  return {{"path", shape.path}, {"style", shape.style}};
}

Json label_json(const paint::Label& label) {
  return {{"text", label.text},
          {"at", point_json(label.at)},
          {"size", label.size},
          {"style", label.style}};
}

Json spot_json(const paint::Spot& spot) {
  return {{"id", spot.id},
          {"name", spot.name},
          {"at", point_json(spot.at)},
          {"width", tenths(spot.width)},
          {"height", tenths(spot.height)}};
}

Json piece_json(const paint::Piece& piece) {
  return {{"form", piece.form},         {"seat", piece.seat},   {"at", point_json(piece.at)},
          {"size", tenths(piece.size)}, {"face", piece.face},   {"spot", piece.spot},
          {"angle", piece.angle},       {"count", piece.count}, {"spent", piece.spent}};
}

}  // namespace

Json point_json(paint::Point point) { return {tenths(point.x), tenths(point.y)}; }

Json picture_json(const paint::Picture& picture) {
  Json json{{"width", picture.width},
            {"height", picture.height},
            {"mayTurn", picture.may_turn},
            {"shapes", list_json(picture.shapes, shape_json)},
            {"labels", list_json(picture.labels, label_json)},
            {"spots", list_json(picture.spots, spot_json)},
            {"pieces", list_json(picture.pieces, piece_json)},
            {"notes", picture.notes},
            {"prompt", picture.prompt},
            {"text", picture.text}};
  if (const auto& lane = picture.lane) {
    json["lane"] = {
        {"origin", point_json(lane->origin)}, {"scale", lane->scale}, {"disc", lane->disc}};
  }
  if (const auto& lens = picture.lens) {
    json["lens"] = {{"source", box_json(lens->source)}, {"target", box_json(lens->target)}};
  }
  return json;
}

Json slides_json(const std::vector<paint::Slide>& slides) {
  return list_json(slides, [](const paint::Slide& slide) {
    return Json{
        {"seat", slide.seat}, {"path", list_json(slide.path, point_json)}, {"falls", slide.falls}};
  });
}

Json trail_json(const paint::Picture& picture, paint::Parts parts, bool with_hand) {
  Json trail = Json::array();
  for (const paint::Part& part : parts) {
    Json points = Json::array();
    for (const int id : {part.from, part.to}) {
      const paint::Spot* spot = picture.spot(id);
      if (spot != nullptr && (with_hand || !spot->in_hand)) points.push_back(point_json(spot->at));
    }
    if (!points.empty()) trail.push_back(std::move(points));
  }
  return trail;
}

}  // namespace tablier::web
