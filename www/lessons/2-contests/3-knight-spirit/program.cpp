#include <bitset>
#include <cstdlib>
#include <iostream>

const int GOAL = 0b11111'01111'00011'00001'00000, CENTRE = 12;

// The squares that differ from the goal, the empty one included.
int differences(int black, int empty) {
  int wrong = black ^ GOAL;
  if (empty != CENTRE) wrong |= 1 << empty | 1 << CENTRE;
  return std::bitset<25>(wrong).count();
}

bool search(int black, int empty, int last, int g, int limit) {
  int k = differences(black, empty);
  if (k == 0) return true;
  if (g + k - 1 > limit) return false;
  for (int from = 0; from < 25; from++) {
    int rows = from / 5 - empty / 5, columns = from % 5 - empty % 5;
    if (std::abs(rows * columns) != 2 || from == last) continue;
    int next = black;
    if (black >> from & 1) next ^= 1 << from | 1 << empty;
    if (search(next, from, empty, g + 1, limit)) return true;
  }
  return false;
}

int main() {
  int boards = 0;
  std::cin >> boards;
  while (boards--) {
    int black = 0, empty = 0;
    for (int bit = 24; bit >= 0; bit--) {
      char square;
      std::cin >> square;
      if (square == '1') black |= 1 << bit;
      if (square == '*') empty = bit;
    }
    int limit = 0;
    while (limit <= 15 && !search(black, empty, -1, 0, limit)) limit++;
    std::cout << (limit <= 15 ? limit : -1) << '\n';
  }
}
