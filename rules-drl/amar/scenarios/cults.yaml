- given:
    action: pray
    actor: {name: Orm, cultRank: priest, cultStanding: 10, aptitude: 4}
    input: {dr: 14}
    rolls: {check: [4]}

- name: A priest is heard, and pays 3 at DR 14
  expect: {outcome: success, actor: {cultStanding: 7, aptitude: 4}}
- name: The domain raises the DR to 15, which costs 4, heard or not
  input: {domainModifier: 1, god: Ikalio}
  expect: {outcome: failure, actor: {cultStanding: 6}, notes: {has: {text: {has: the sun}}}}
- name: An initiate who is heard pays the same
  actor: {cultRank: initiate}
  expect: {actor: {cultStanding: 7}}
- name: Both doublings multiply, and a failed resurrection drains aptitude
  actor: {cultRank: initiate}
  input: {dr: 15, miracle: resurrection}
  expect: {actor: {cultStanding: -6, aptitude: 1}, tags: [out-of-favour]}
- name: A standing of -5 is not yet out of favour
  actor: {cultStanding: -2}
  expect: {actor: {cultStanding: -5}, tags: []}
- name: The least cost is 1
  input: {dr: -7}
  expect: {values: {cost: 1}}
- name: A critical situation gives a priest 10
  input: {critical: true}
  expect: {check: {total: 24}}
- name: And an initiate 5
  actor: {cultRank: initiate}
  input: {critical: true}
  expect: {check: {total: 19}}
- name: A natural critical gives nothing
  rolls: {check: [6, 6, 1]}
  expect: {check: {total: 17}, draws: []}
- name: Unless the table plays it so
  options: {prayerCritical: roll}
  rolls: {check: [6, 6, 1]}
  expect: {check: {total: 27}}
- name: And then the situation gives nothing
  options: {prayerCritical: roll}
  input: {critical: true}
  expect: {check: {total: 14}}
- name: Lay members cannot pray
  actor: {cultRank: lay}
  expect: {status: refused}
- name: A resurrection that could kill is refused
  actor: {aptitude: 2}
  input: {miracle: resurrection}
  expect: {status: refused}
- name: At aptitude 3 it cannot
  actor: {aptitude: 3}
  input: {dr: 20, miracle: resurrection}
  expect: {actor: {aptitude: 0, dead: false}}

- given:
    actor: {name: Orm, cultRank: initiate, cultStanding: 10}

- name: A deed from the list
  action: deed
  input: {deed: Grave Offence}
  expect: {actor: {cultStanding: 7}}
- name: A deed as a number
  action: deed
  input: {deed: 5}
  expect: {actor: {cultStanding: 15}}
- name: Outsiders have no standing
  action: deed
  actor: {cultRank: none}
  input: {deed: great deed}
  expect: {status: refused}
- name: A year of worship comes due
  action: pass-time
  actor: {rankSince: 0}
  world: {time: 31535994}
  expect: {notes: {has: {kind: gm, text: {has: "Orm: 1"}}}, actor: {cultStanding: 10}}
- name: But not a round early
  action: pass-time
  actor: {rankSince: 0}
  world: {time: 31535988}
  expect: {notes: []}
- name: Five years, standing 10 and the act make a priest
  action: advance-rank
  actor: {rankSince: 0}
  world: {time: 157680000}
  input: {actDone: true}
  expect: {outcome: success, actor: {cultRank: priest, rankSince: 157680000}}
- name: What falls just short is listed
  action: advance-rank
  actor: {cultStanding: 9}
  world: {time: 157679999}
  input: {skillsMet: false}
  expect:
    outcome: failure
    actor: {cultRank: initiate}
    values: {lacking: [five years as an initiate, a cult standing of 10, the cult's act, the cult's skills]}
- name: The GM may overrule
  action: advance-rank
  actor: {cultRank: lay}
  input: {actDone: true, overrule: true}
  expect: {actor: {cultRank: initiate}, values: {lacking: [a year as a lay member]}}
- name: Anyone may become a lay member
  action: advance-rank
  actor: {cultRank: none}
  expect: {actor: {cultRank: lay}}
- name: A priest rises no further
  action: advance-rank
  actor: {cultRank: priest}
  expect: {status: refused}
