// The boards that a first visit shows.
export const OPENING = {
  marble: "########\n##..#..#\n#...##O#\n#....#.#\n#.B#...#\n#.R##..#\n########",
  maze: "#######\n#....##\n#.....O\n#.#...#\n#.....#\n#..#..#\n#######",
};
