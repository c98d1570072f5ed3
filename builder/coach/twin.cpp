// A twin of spider.solver's columns, beam, planner and stages, so that tuning can play far more games.
// It makes the same moves as the Python, which tests/solver/test_tuning.py checks. Read the Python first.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <vector>
using namespace std;

// In the order of spider.solver.weights.Weights.
struct Weights {
  double hidden, card, length, base, base_rank, base_king, cover, step, step_rank, rift, rift_up, rift_rank,
      rift_near, king, scarce, buried, deep, ace_tip, suited_tip, turned, gap, ease, dig, ease_hidden, ease_step,
      ease_rift, ease_king, move, commit, gap1, gap2, gap3, fit_turn, fit_deal, deal;
};
constexpr int WEIGHTS = sizeof(Weights) / sizeof(double), UNKNOWN = 15, KING = 13, DEAL = 0, MOST = 10;
constexpr int64_t UNIT = 1 << 26;
static int64_t priced(double cost) { return int64_t(cost * 16) * UNIT; }

struct Column {
  const Column *below, *rest;
  int head, size, tip, hidden, height, depth;
  bool down;
  double mess, ease, dig;
  int64_t cost;
  uint64_t key;
};
using Board = array<const Column*, MOST>;
struct Line {
  int64_t score;
  uint64_t key;
  Board board;
  int trail;
  bool progress;
};
struct Position {
  int columns, relaxed, gaps, hidden[MOST], runs = 0, unseen[64] = {};
  vector<int> piles[MOST], stock;
};

static Weights w;
static int columns, relaxed;
static double scarcity[16], tips[64], all;
static int takers[16];
static Column heap[1 << 22];
static size_t used;
static const Column* floor_;
static vector<pair<int, int>> trails;
static int64_t root_score;
static long spent;

struct Seen {
  vector<pair<uint64_t, uint32_t>> slots = vector<pair<uint64_t, uint32_t>>(1 << 12);
  uint32_t era = 1, count = 0;
  void clear() { era++, count = 0; }
  bool add(uint64_t key) {
    if (count * 2 > slots.size()) {
      auto old = move(slots);
      slots.assign(old.size() * 2, {}), count = 0;
      for (auto [kept, when] : old) if (when == era) add(kept);
    }
    size_t mask = slots.size() - 1, at = key >> 20 & mask;
    for (; slots[at].second == era; at = (at + 1) & mask) if (slots[at].first == key) return false;
    slots[at] = {key, era}, count++;
    return true;
  }
};
static Seen seen;

static const Column* pile(const Column* below, int head, int size, bool down, const Column* face_up = nullptr) {
  Column& c = heap[used++];
  int rank = head & 15, under = below->tip & 15;
  double add, factor = rank == KING ? w.ease_king : w.ease_rift;
  if (rank == UNKNOWN) add = under ? 0 : w.base, factor = w.ease_hidden;
  else if (!under) add = rank == KING ? w.base_king : w.base + w.base_rank * (rank - 7);
  else if (under == rank + 1) add = w.step + w.step_rank * (rank - 7), factor = w.ease_step;
  else {
    add = under == UNKNOWN ? w.cover : w.rift + (rank == under + 1 ? w.rift_near : rank >= under ? w.rift_up : 0);
    add += rank == KING ? w.king : w.rift_rank * (rank - 7);
  }
  if (below->tip == head + 1) add = 0, factor = 1;
  else if (under != rank + 1) add += scarcity[rank];
  c.below = below, c.rest = below->down ? below->rest : below;
  if (down) c.rest = face_up;
  c.head = head, c.size = size, c.tip = head - size + 1, c.down = down;
  c.hidden = below->hidden + down, c.height = below->height + size, c.depth = below->depth + 1;
  c.mess = below->mess + add + size * (w.card - w.length * size) + w.deep * below->depth +
           (down ? w.hidden : below->hidden ? w.buried : 0);
  c.ease = below->ease * factor, c.dig = down ? w.dig : below->dig * factor;
  c.cost = priced(c.mess - c.ease - c.dig + tips[c.tip]);
  uint64_t z = (below->key + (head << 5 | size << 1 | down)) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 29) * 0x94D049BB133111EB;
  c.key = z ^ z >> 32;
  return &c;
}

static const Column* laid(const Column* onto, int head, int size) {
  if (onto->tip != head + 1) return pile(onto, head, size, false);
  return onto->size + size == KING ? onto->rest : pile(onto->below, onto->head, onto->size + size, false);
}

// Moves the last `size` cards of `from` to `onto`, and returns what is left.
static const Column* shift(const Column* from, int size, const Column*& onto) {
  if (size > from->size) {
    const Column* rest = shift(from->below, size - from->size, onto);
    onto = laid(onto, from->head, from->size);
    return rest;
  }
  onto = laid(onto, from->tip + size - 1, size);
  return size == from->size ? from->rest : pile(from->below, from->head, from->size - size, false);
}

static Line lined(const Board& board, int64_t score, int trail) {
  Line line{score, 0, board, trail, false};
  for (int c = 0; c < columns; c++) line.score += board[c]->cost, line.key += board[c]->key;
  return line;
}

static Line start(const Position& p, bool blind) {
  columns = p.columns, relaxed = p.relaxed, used = 0, trails.clear();
  int ranks[16] = {}, total = 0;
  if (blind) for (int face = 0; face < 64; face++) ranks[face & 15] += p.unseen[face], total += p.unseen[face];
  all = max(total, 1);
  for (int r = 0; r < 16; r++) {
    scarcity[r] = r >= 1 && r < KING ? w.scarce * (ranks[r + 1] - ranks[r]) : 0;
    takers[r] = r >= 2 && r <= KING ? ranks[r - 1] : 0;
  }
  for (int face = 0; face < 64; face++) {
    int r = face & 15;
    tips[face] = r == UNKNOWN ? -w.turned : r == 1 ? w.ace_tip : r && blind ? -w.suited_tip * p.unseen[face - 1] / all : 0;
  }
  floor_ = &(heap[used++] = Column{nullptr, nullptr, 0, 0, 0, 0, 0, 0, false, 0, w.ease, 0, priced(-w.ease - w.gap), 1});
  Board board{};
  for (int c = 0; c < columns; c++) {
    const Column* column = floor_;
    for (int at = 0; at < int(p.piles[c].size()); at++) {
      int face = p.piles[c][at];
      if (at < p.hidden[c]) {
        if (blind) face = UNKNOWN;
        column = pile(column, face, 1, true, pile(column, face, 1, false));
      } else column = column->down ? pile(column, face, 1, false) : laid(column, face, 1);
    }
    board[c] = column;
  }
  Line root = lined(board, 0, -1);
  root_score = root.score;
  return root;
}

static int first_gap(const Line& line) {
  for (int c = 0; c < columns; c++) if (line.board[c] == floor_) return c;
  return -1;
}

static vector<Line> advance(const vector<Line>& lines, size_t width, bool filling) {
  static vector<int64_t> children;
  children.clear();
  for (size_t n = 0; n < lines.size(); n++) {
    const Board& board = lines[n].board;
    int gap = first_gap(lines[n]), ends[17] = {};
    for (int c = 0; c < columns; c++) ends[board[c]->tip & 15] |= 1 << c;
    for (int s = 0; s < columns; s++) {
      const Column* from = board[s];
      if (from == floor_ || from->tip == UNKNOWN) continue;
      auto offer = [&](int t, int size) {
        size_t mark = used;
        const Column *onto = board[t], *rest = shift(from, size, onto);
        children.push_back(lines[n].score + rest->cost - from->cost + onto->cost - board[t]->cost +
                           (n << 12 | s << 8 | t << 4 | size));
        used = mark;
      };
      int size = 0;
      for (const Column* run = from;; run = run->below) {
        size += run->size;
        if (gap >= 0 && run->below != floor_) offer(gap, size);
        if (!filling) for (int m = ends[(run->head & 15) + 1]; m; m &= m - 1) offer(__builtin_ctz(m), size);
        if (!relaxed || run->below->down || (run->below->tip & 15) != (run->head & 15) + 1) break;
      }
      if (filling) for (int part = 1; part < from->size; part++) offer(gap, part);
      else if (from->size > 1)
        for (int t = 0; t < columns; t++)
          if (from->tip < board[t]->tip && board[t]->tip <= from->head && board[t]->head > from->head)
            offer(t, board[t]->tip - from->tip);
    }
  }
  sort(children.begin(), children.end());
  vector<Line> kept;
  kept.reserve(min(width, children.size()));
  for (int64_t child : children) {
    int code = child & 4095, s = code >> 8, t = code >> 4 & 15;
    const Line& parent = lines[(child & (UNIT - 1)) >> 12];
    size_t mark = used;
    const Column *from = parent.board[s], *to = parent.board[t], *onto = to, *rest = shift(from, code & 15, onto);
    uint64_t key = parent.key + rest->key - from->key + onto->key - to->key;
    if (!seen.add(key)) { used = mark; continue; }
    Line line{(child & -UNIT) + priced(w.move), key, parent.board, int(trails.size()), parent.progress};
    trails.push_back({parent.trail, code});
    line.board[s] = rest, line.board[t] = onto;
    if (!line.progress && (rest->hidden < from->hidden || onto->height < to->height + (code & 15)))
      line.progress = true, line.score += int64_t((line.score - root_score) / UNIT * w.commit) * UNIT;
    kept.push_back(line);
    if (kept.size() == width) break;
  }
  spent += lines.size();
  return kept;
}

static int cards(const Line& line) {
  int total = 0;
  for (int c = 0; c < columns; c++) total += line.board[c]->height;
  return total;
}

static vector<Line> filled(vector<Line> lines, size_t width, bool gaps) {
  vector<Line> ready;
  while (!lines.empty()) {
    vector<Line> open;
    for (Line& line : lines) (gaps || first_gap(line) < 0 || cards(line) < columns ? ready : open).push_back(line);
    seen.clear();
    lines = advance(open, width, true);
  }
  return ready;
}

static vector<int> codes(int trail) {
  vector<int> found;
  for (; trail >= 0; trail = trails[trail].first) found.push_back(trails[trail].second);
  reverse(found.begin(), found.end());
  return found;
}

static double fit(const Line& line) {
  int ranks = 0;
  for (int c = 0; c < columns; c++) ranks |= 1 << (line.board[c]->tip & 15);
  int sum = 0;
  for (; ranks; ranks &= ranks - 1) sum += takers[__builtin_ctz(ranks)];
  return sum / all;
}

static int64_t worth(const Line& line) {
  int gaps = 0;
  for (int c = 0; c < columns; c++) gaps += line.board[c] == floor_;
  return line.score - priced(!gaps ? w.fit_turn * fit(line) : gaps == 1 ? w.gap1 : w.gap1 + w.gap2 + w.gap3 * (gaps - 2));
}

static void keep_best(vector<Line>& lines, size_t count) {
  vector<pair<int64_t, int>> order;
  for (size_t n = 0; n < lines.size(); n++) order.push_back({lines[n].score, n});
  sort(order.begin(), order.end());
  vector<Line> best;
  for (size_t n = 0; n < min(count, order.size()); n++) best.push_back(lines[order[n].second]);
  lines = move(best);
}

static vector<int> plan(const Position& p, int width, int patience, int budget) {
  vector<Line> lines{start(p, true)}, quiet = lines;
  int64_t best = worth(lines[0]), goal = INT64_MAX;
  int trail = -1;
  long limit = spent + budget;
  seen.clear(), seen.add(lines[0].key);
  for (int stale = 0; !lines.empty() && spent < limit && (stale++ < patience || (p.stock.empty() && trail < 0));) {
    lines = advance(lines, min<long>(width, (limit - spent) / 8 + 1), false);
    for (Line& line : lines) {
      int64_t value = worth(line);
      if (value < best) best = value, stale = 0;
      if (!line.progress) quiet.push_back(line);
      else if (p.stock.empty() && !cards(line)) return codes(line.trail);
      else if (value < goal) goal = value, trail = line.trail;
    }
  }
  bool deal = false;
  if (!p.stock.empty() && goal > best) {
    vector<Line> full, open;
    for (Line& line : quiet) (first_gap(line) < 0 ? full : open).push_back(line);
    keep_best(full, width / 2), keep_best(open, width / 2);
    full.insert(full.end(), open.begin(), open.end());
    for (Line& line : filled(full, width / 2, p.gaps)) {
      int64_t value = line.progress ? worth(line) : line.score + priced(w.deal - w.fit_deal * fit(line));
      if (value < goal) goal = value, trail = line.trail, deal = !line.progress;
    }
  }
  vector<int> found = codes(trail);
  if (deal) found.push_back(DEAL);
  return found;
}

// Returns whether the play made progress.
static bool play(Position& p, int code) {
  bool progress = code == DEAL;
  if (code == DEAL) {
    int count = min<int>(p.columns, p.stock.size());
    for (int c = 0; c < count; c++) p.piles[c].push_back(p.stock[c]), p.unseen[p.stock[c]]--;
    p.stock.erase(p.stock.begin(), p.stock.begin() + count);
  } else {
    auto &from = p.piles[code >> 8], &to = p.piles[code >> 4 & 15];
    to.insert(to.end(), from.end() - (code & 15), from.end());
    from.resize(from.size() - (code & 15));
  }
  for (int c = 0; c < p.columns; c++) {
    auto& cards = p.piles[c];
    int height = cards.size(), run = 1;
    while (run < height - p.hidden[c] && cards[height - run - 1] == cards[height - run] + 1) run++;
    if (run == KING) cards.resize(height -= KING), p.runs++, progress = true;
    if (height && height == p.hidden[c]) p.hidden[c]--, p.unseen[cards.back()]--, progress = true;
  }
  return progress;
}

// `deal` is: columns, relaxed, gaps, cards in the stock, each column's height, the columns' cards, the stock.
static Position opening(const int* deal) {
  Position p{deal[0], deal[1], deal[2]};
  const int* face = deal + 4 + p.columns;
  for (int c = 0; c < p.columns; c++) {
    p.piles[c].assign(face, face + deal[4 + c]), face += deal[4 + c], p.hidden[c] = deal[4 + c] - 1;
    for (int at = 0; at < p.hidden[c]; at++) p.unseen[p.piles[c][at]]++;
  }
  p.stock.assign(face, face + deal[3]);
  for (int card : p.stock) p.unseen[card]++;
  return p;
}

// Both entry points fill `result` with: won, moves, cards left face down, runs, positions searched.
extern "C" void follow_hints(const int* deal, const double* weights, int width, int patience, int budget, int* result) {
  Position p = opening(deal);
  int moves = 0, deals = (p.stock.size() + p.columns - 1) / p.columns, hidden = 0, left = 0;
  spent = 0;
  for (bool going = true; going;) {
    double share = double((p.stock.size() + p.columns - 1) / p.columns) / deals, blend[WEIGHTS];
    for (int n = 0; n < WEIGHTS; n++) blend[n] = weights[WEIGHTS + n] + (weights[n] - weights[WEIGHTS + n]) * share;
    memcpy(&w, blend, sizeof w);
    going = false;
    for (int code : plan(p, width, patience, budget)) {
      moves += code != DEAL;
      if ((going = play(p, code))) break;
    }
  }
  for (int c = 0; c < p.columns; c++) hidden += p.hidden[c], left += p.piles[c].size();
  result[0] = !left, result[1] = moves, result[2] = hidden, result[3] = p.runs, result[4] = spent;
}

extern "C" void sweep(const int* deal, const double* weights, int width, int patience, int, int* result) {
  Position p = opening(deal);
  memcpy(&w, weights, sizeof w);
  vector<Line> lines{start(p, false)}, pool;
  int total = cards(lines[0]) + p.stock.size();
  spent = 0;
  auto report = [&](const Line& line) {
    vector<int> found = codes(line.trail);
    result[0] = !cards(line), result[1] = found.size() - count(found.begin(), found.end(), DEAL), result[2] = 0;
    for (int c = 0; c < columns; c++) result[2] += line.board[c]->hidden;
    result[3] = (total - cards(line)) / KING, result[4] = spent;
  };
  for (size_t dealt = 0;; dealt += columns) {
    bool last = dealt >= p.stock.size();
    int64_t best = lines[0].score;
    seen.clear(), pool = lines;
    for (Line& line : lines) seen.add(line.key);
    for (int stale = 0; !lines.empty() && stale++ < (last ? 3 : 1) * patience;) {
      for (Line& line : lines) if (last && !cards(line)) return report(line);
      lines = advance(lines, width, false);
      if (!lines.empty() && lines[0].score < best) best = lines[0].score, stale = 0;
      pool.insert(pool.end(), lines.begin(), lines.end());
    }
    keep_best(pool, 4 * width);
    if (last) return report(pool[0]);
    pool = filled(pool, 4 * width, p.gaps);
    for (Line& line : pool) {
      Board board = line.board;
      int64_t score = line.score;
      for (int c = 0; c < columns; c++) {
        score -= board[c]->cost;
        if (dealt + c < p.stock.size()) board[c] = laid(board[c], p.stock[dealt + c], 1);
      }
      trails.push_back({line.trail, DEAL});
      line = lined(board, score, trails.size() - 1);
    }
    keep_best(pool, pool.size());
    seen.clear(), lines.clear();
    for (Line& line : pool) {
      uint64_t shape = 0;
      for (int c = 0; c < columns; c++) shape = (shape + line.board[c]->height) * 0x9E3779B97F4A7C15;
      if (int(lines.size()) < width && seen.add(shape)) lines.push_back(line);
    }
  }
}
