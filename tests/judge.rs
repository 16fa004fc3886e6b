//! Which boards the judge would give.

use tiltlab::judge::Objection;

#[test]
fn each_objection_is_raised_by_its_own_board() {
    let cases = [
        ("#####/#RBO#/#####", None),
        ("###/#.O/###", None),
        ("###########/#RBO......#/###########", Some(Objection::Size)),
        ("#RBO#/#####", Some(Objection::Size)),
        ("######/#ORBO#/######", Some(Objection::SeveralHoles)),
        ("#####/#RBO./#####", Some(Objection::OpenBorder)),
        ("#####/#RB.O/#####", Some(Objection::OpenBorder)),
        ("#.#/#.O/###", Some(Objection::OpenBorder)),
        ("####/#.O#/####", Some(Objection::HoleInside)),
        ("#####/#.#.O/#####", Some(Objection::Disconnected)),
        ("###/##O/###", Some(Objection::Disconnected)),
    ];
    for (board, objection) in cases {
        assert_eq!(Objection::to(&board.parse().unwrap()), objection, "{board}");
    }
}
