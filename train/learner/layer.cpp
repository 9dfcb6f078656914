#include "train/learner/layer.hpp"

#include "train/learner/kernels.hpp"

namespace tablier::learning {

std::vector<std::string> layer_names(const NetworkShape& shape) {
  std::vector<std::string> names;
  for (const NetworkPart& part : shape.parts()) {
    if (part.rows > 0) names.push_back(part.name.substr(0, part.name.rfind('.')));
  }
  return names;
}

Layer::Layer(const NetworkShape& shape, const std::string& name)
    : sparse_(name == "input" || name == "moves"),
      weight_(shape.part(name + ".weight")),
      inputs_(sparse_ ? weight_.rows : weight_.columns),
      outputs_(sparse_ ? weight_.columns : weight_.rows),
      skips_zeros_(name.starts_with("hidden") && inputs_ >= 256 && outputs_ >= 128),
      strips_(strips_in(outputs_)) {
  if (name != "moves") bias_ = shape.part(name + ".bias");
  if (!sparse_) transposed_ = Matrix(outputs_, inputs_ + kLine);
}

template <class Visit>
void Layer::each_number(int strip, const Matrix& numbers, const Visit& visit) const {
  const int first = strip * kStrip;
  const int width = strip_width(strip, outputs_);
  const Rows rows = numbers.rows();
  for (int input = 0; input < inputs_; ++input) {
    float* row = rows[input];
    if (sparse_) {
      const std::size_t start = weight_.offset + (input * outputs_) + first;
#pragma GCC unroll 32
      for (int i = 0; i < kStrip; ++i) visit(row[i], start + i);
    } else {
      for (int i = 0; i < width; ++i)
        visit(row[i], weight_.offset + ((first + i) * inputs_) + input);
    }
  }
  for (int i = 0; bias_ && i < width; ++i) visit(rows[inputs_][i], bias_->offset + first + i);
}

void Layer::load(int strip, const Parameters<const float>& from) {
  for (std::size_t kind = 0; kind < from.size(); ++kind) {
    strips_[strip][kind] = Matrix(rows(), strip_width(strip, outputs_));
    each_number(strip, strips_[strip][kind],
                [source = from[kind]](float& number, std::size_t at) { number = source[at]; });
  }
  transpose(strip);
}

void Layer::store(int strip, const Parameters<float>& to) const {
  for (std::size_t kind = 0; kind < to.size(); ++kind) {
    each_number(strip, strips_[strip][kind],
                [target = to[kind]](float number, std::size_t at) { target[at] = number; });
  }
}

void Layer::transpose(int strip) {
  if (sparse_) return;
  const Rows weights = strips_[strip][0].rows();
  for (int i = 0; i < strip_width(strip, outputs_); ++i) {
    float* out = transposed_[(strip * kStrip) + i];
    for (int input = 0; input < inputs_; ++input) out[input] = weights[input][i];
  }
}

void Layer::forward(int strip, const Inputs& inputs, Rows out) const {
  inputs.times(strips_[strip][0].rows(), out.from(0, strip * kStrip));
}

void Layer::forward(const Inputs& inputs, Rows out) const {
  for (int strip = 0; strip < strips(); ++strip) forward(strip, inputs, out);
}

void Layer::backward(Rows deltas, std::int64_t count, Rows out, bool adds) const {
  (skips_zeros_ ? multiply_sparse : multiply)({.left = deltas,
                                               .right = transposed_.rows(),
                                               .out = out,
                                               .rows = count,
                                               .columns = inputs_,
                                               .depth = outputs_,
                                               .adds = adds});
}

Matrix Layer::gradient_of(int strip, const Inputs& inputs, Rows deltas) const {
  Matrix gradient(rows(), static_cast<int>(strips_[strip][0].rows().stride));
  if (skips_zeros_) {
    inputs.transposed_times_sparse(deltas.from(0, strip * kStrip), gradient.rows());
  } else {
    inputs.add_transposed_times(deltas.from(0, strip * kStrip), gradient.rows());
  }
  return gradient;
}

void Layer::learn(int strip, const Inputs& inputs, Rows deltas, const AdamStep& step) {
  const auto& [weights, first, second] = strips_[strip];
  take_step(step, learned_rows() * weights.rows().stride, gradient_of(strip, inputs, deltas)[0],
            weights[0], first[0], second[0]);
  transpose(strip);
}

Rows Layer::push(int strip, const Inputs& inputs, Rows deltas) {
  const Rows mean = strips_[strip][1].rows();
  blend(mean, AdamStep::kFirstDecay, gradient_of(strip, inputs, deltas).rows(),
        1 - AdamStep::kFirstDecay, learned_rows());
  return mean;
}

void Layer::descend(int strip, Rows direction, float size, float shrink) {
  blend(strips_[strip][0].rows(), shrink, direction, -size, learned_rows());
  transpose(strip);
}

}  // namespace tablier::learning
