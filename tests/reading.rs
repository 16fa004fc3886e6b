//! Figures read from any text, and written back.

use proptest::prelude::*;
use tiltlab::figure::{Description, FigureList, Post, Reading};

const BOARD: &str = "#####\n#BR.#\n#.#O#\n#####";
const LINK: &str = "v1.NEwEBT_WDwMAGgAdADQAAwAOAQA";
const POST: &str = include_str!("posts/every-form.md");

fn figure(board: &str, options: &[(&str, &str)]) -> Description {
    let mut figure = Description::new(board.parse().unwrap());
    figure.set_all(&written(options)).unwrap();
    figure
}

fn written(options: &[(&str, &str)]) -> Vec<(String, String)> {
    options.iter().map(|&(name, text)| (name.into(), text.into())).collect()
}

fn figures(text: &str) -> Vec<Description> {
    Reading::new(text).unwrap().list.figures
}

fn message(text: &str) -> String {
    Reading::new(text).unwrap_err().to_string()
}

#[test]
fn every_way_to_write_a_figure_reads_the_same() {
    let wanted = figure(BOARD, &[("view", "steps"), ("moves", "RD"), ("caption", "a & \"b\"")]);
    let options = "view: steps\nmoves: RD\ncaption: a & \"b\"";
    let link = wanted.to_link();
    let attributes = "view=steps moves=\"RD\" caption=\"a &amp; &quot;b&quot;\"";
    for text in [
        format!("{options}\n{BOARD}"),
        format!("tilt:\n{options}\n{BOARD}\n"),
        format!("```tilt\n{options}\n{BOARD}\n```").replace('\n', "\r\n"),
        format!("```\ntilt:\n{options}\n{BOARD}"),
        format!("tilt:\n{options}\n{BOARD}").lines().map(|line| format!("    {line}\n")).collect(),
        format!("tilt: {} | {}", BOARD.replace('\n', "/"), options.replace('\n', " | ")),
        link.clone(),
        format!("Try this (https://example.com/lab/#{link})."),
        format!("[https://example.com/#{link}](https://example.com/#{link})에서 보세요"),
        format!("<iframe src=\"https://example.com/embed.html#{link}\" width=\"300\"></iframe>"),
        format!(
            "<script defer></script>\n<div>\n<tilt-board {attributes}><pre>{BOARD}</pre></tilt-board>\n</div>"
        ),
        format!("<tilt-board link=\"{link}\" />"),
    ] {
        let reading = Reading::new(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
        assert_eq!(
            (&reading.list.figures[..], reading.is_post),
            (std::slice::from_ref(&wanted), false),
            "{text}"
        );
    }
}

#[test]
fn links_give_all_their_boards() {
    let named = Description { name: "Second".into(), ..figure("#.O", &[]) };
    let list = FigureList { title: "Set".into(), figures: vec![figure(BOARD, &[]), named] };
    assert_eq!(Reading::new(&format!("#{}", list.to_link())).unwrap().list, list);
    let reading = Reading::new(&format!("One: #{LINK}&view=puzzle,\nand {}", list.to_link())).unwrap();
    assert_eq!(reading.lines, [0..=0, 1..=1, 1..=1]);
    assert_eq!(reading.list.figures[0].option("view"), Some("puzzle"));
}

#[test]
fn prose_around_a_plain_board_is_no_option_and_no_link() {
    for prose in [
        "Input:",
        "red: 1 2",
        "v1.emplace_back(row);",
        "see log#v1.2 of v2.0",
        "moves: see below, please\nand so on",
    ] {
        assert_eq!(figures(&format!("{prose}\n{BOARD}")), [figure(BOARD, &[])], "{prose}");
    }
    assert_eq!(figures(&format!("step: 1\n{BOARD}\n\nstep: 2\n{BOARD}")).len(), 2);
}

#[test]
fn a_bad_option_is_named() {
    assert!(message(&format!("view: puzle\n{BOARD}")).starts_with("“view” cannot be “puzle”"));
    assert_eq!(message(&format!("loop\nveiw: bare\n{BOARD}")), "A figure has no option “veiw”");
    assert_eq!(message(&POST.replace("Coords", "cords: 1")), "A figure has no option “cords” (text line 8)");
    assert!(message(&format!("#{LINK}&marks=9,9")).starts_with("“marks” has 9,9"));
    assert_eq!(message(&format!("https://example.com/#{}", &LINK[..20])), "The link is damaged or cut short");
}

#[test]
fn a_given_option_wins_over_the_fence() {
    let fence = format!("```tilt\nview: search\ntheme: dark\ncoords\n{BOARD}\n```");
    let read = Description::read(&fence, &written(&[("view", "bare"), ("coords", "false")])).unwrap();
    assert_eq!((read.search, read.options), (None, written(&[("theme", "dark"), ("view", "bare")])));
    assert_eq!(
        Description::read(POST, &[]).unwrap_err().to_string(),
        "One board is needed, but the text has more"
    );
}

#[test]
fn a_post_is_its_figures_named_by_their_headings() {
    let Reading { list, lines, is_post } = Reading::new(POST).unwrap();
    let named = |name: &str, figure| Description { name: name.into(), ..figure };
    let wanted = [
        figure("#RB..#", &[("view", "bare"), ("moves", "R"), ("step", "1")]),
        named("The board", figure("#RB.O#", &[("coords", "")])),
        named("Your turn", figure("#BR.O#", &[("view", "puzzle")])),
        named("Your turn", figure("#B.RO#", &[("view", "search"), ("method", "race")])),
    ];
    assert_eq!((list.title.as_str(), &list.figures[..], is_post), ("Two marbles", &wanted[..], true));
    assert_eq!(lines, [3..=3, 7..=11, 27..=31, 34..=34]);
}

#[test]
fn only_a_changed_figure_is_written_again() {
    let post = Post::read(POST).unwrap();
    let mut changed = figures(POST);
    assert_eq!(post.with_figures(&changed), POST);
    for index in [0, 2, 3] {
        changed[index].set_all(&written(&[("theme", "dark")])).unwrap();
    }
    let wanted = POST
        .replace("#RB..# |", "#RB..# | theme: dark |")
        .replace("> #BR.O#", "> theme: dark\n> #BR.O#")
        .replace(
            "method='race' board=\"#B.RO#\">",
            "board=\"#B.RO#\" method=\"race\" theme=\"dark\"><pre>#B.RO#</pre>",
        );
    assert_eq!(post.with_figures(&changed), wanted);
    changed[1].step = 1;
    assert_eq!(
        post.with_figures(&changed),
        wanted.replace("id: fig\nCoords", "tilt:\nid: fig\ncoords: 0\nstep: 1")
    );
}

#[test]
fn pictures_take_the_place_of_figures_and_of_their_links() {
    let images = ["![1]", "![2]", "![3]", "![4]"].map(String::from);
    let written = Post::read(POST).unwrap().with_pictures(&images);
    assert!(written.contains("makes ![1], and `tilt:` marks it. See this `one` or [the end](#end), and play.\n\n## The board\n\n![2]\n\n```python"));
    assert!(
        written.ends_with("##\n\n> ![3]\n\n![4]\n<iframe src=\"https://example.com/video\"></iframe> 끝\n")
    );
}

#[test]
fn a_figure_has_the_next_block_that_is_no_figure() {
    let figure = "```tilt\n#RB.O#\n```\n";
    let text = format!("```c\nbefore\n```\n{figure}{figure}- ```java\n  if (a)\n\n    b();\n  ```\n{figure}");
    let post = Post::read(&text).unwrap();
    assert_eq!(post.code_after(0), Some(("java", "if (a)\n\n  b();".into())));
    assert_eq!(post.code_after(1), post.code_after(0));
    assert_eq!(post.code_after(2), None);
}

fn any_figure() -> impl Strategy<Value = Description> {
    let board = (1..5usize, 2..6usize).prop_flat_map(|(rows, cols)| {
        prop::collection::vec(prop::string::string_regex(&format!("[#.O]{{{cols}}}")).unwrap(), rows)
    });
    let values = [
        ("view", "player|bare|steps|puzzle|search"),
        ("moves", "[LURD]{1,9}"),
        ("step", "[0-9]"),
        ("coords", "0|1|true|false"),
        ("marks", "0,0(=[a-z:\"가]{1,5})?(; 0,0>0,1)?"),
        ("caption", "[ -~가-힣]{0,30}"),
        ("theme", "light|dark"),
        ("wall", "#[0-9a-f]{3}"),
        ("size", "[1-9][0-9]{2}"),
        ("lang", "ko|en-GB"),
        ("loop", "true|false"),
        ("first", "true|red|blue"),
    ];
    let options = values.map(|(name, text)| prop::option::of((Just(name), text)));
    (board, options).prop_map(|(rows, options)| {
        let mut given: Vec<_> = options.iter().flatten().map(|(name, text)| (*name, text.as_str())).collect();
        if given.contains(&("view", "search")) {
            given.push(("method", "depth-first"));
        }
        figure(&rows.join("\n"), &given)
    })
}

proptest! {
    #[test]
    fn a_fence_reads_back_as_its_figure(figure in any_figure()) {
        let fence = figure.to_fence();
        prop_assert_eq!(&Description::read(&fence, &[]).unwrap(), &figure);
        let inside = fence.strip_prefix("```tilt").unwrap().strip_suffix("```").unwrap();
        prop_assert_eq!(&Description::read(inside, &[]).unwrap(), &figure);
    }

    #[test]
    fn a_post_reads_back_with_the_figures_put_in_it(figure in any_figure()) {
        let mut changed = figures(POST);
        for old in &mut changed[1..] {
            *old = Description { name: old.name.clone(), ..figure.clone() };
        }
        prop_assert_eq!(figures(&Post::read(POST).unwrap().with_figures(&changed)), changed);
    }

    #[test]
    fn a_post_that_is_cut_anywhere_is_refused_or_written_back_whole(from in 0..POST.len(), length in 0..40usize) {
        let text = [POST.get(..from), POST.get(from + length..)].map(|part| part.unwrap_or("")).concat();
        if let (Ok(post), Ok(reading)) = (Post::read(&text), Reading::new(&text)) {
            prop_assert_eq!(post.with_figures(&reading.list.figures), text.clone());
        }
    }
}
